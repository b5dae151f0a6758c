"""`{level}`: adjacent levels become one set, and on the site one set of synced tabs."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxDirective
from sphinx_design.shared import create_component

from bendbook.press.editions import edition_of
from bendbook.press.sphinxext.notation.nodes import LEVELS, level, level_set


def setup(app: Sphinx) -> None:
    app.add_directive("level", LevelDirective)
    app.add_transform(GroupLevels)
    app.add_post_transform(LevelsAsTabs)


class LevelDirective(SphinxDirective):
    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        (name,) = self.arguments
        if name not in LEVELS:
            raise self.error(f'there is no level "{name}". Write elementary or advanced.')
        node = level(level=name)
        self.set_source_info(node)
        self.state.nested_parse(self.content, self.content_offset, node)
        if node.next_node(level):
            raise self.error(
                "this level holds another. Close it first, with as many colons as opened it."
            )
        return [node]


class GroupLevels(SphinxTransform):
    default_priority = 210

    def apply(self, **_: object) -> None:
        for node in list(self.document.findall(level)):
            parent = node.parent
            position = parent.index(node)
            parent.pop(position)
            earlier = (each for each in parent[:position][::-1] if not _is_invisible(each))
            group = next(earlier, None)
            if not isinstance(group, level_set) or node["level"] in _by_name(group):
                group = level_set()
                group.source, group.line = node.source, node.line
                parent.insert(position, group)
            group.insert(LEVELS.index(node["level"]), node)


class LevelsAsTabs(SphinxPostTransform):
    # Just before sphinx-design renders its tab sets.
    default_priority = 199
    formats = ("html",)

    def run(self, **_: object) -> None:
        for group in list(self.document.findall(level_set)):
            tabs = [self._tab(name, _by_name(group).get(name)) for name in LEVELS]
            group.replace_self(create_component("tab-set", ["sd-tab-set", "levels"], children=tabs))

    def _tab(self, name: str, block: level | None) -> nodes.container:
        edition = edition_of(self.app)
        label = nodes.rubric("", edition.text(f"levels.{name}"), classes=["sd-tab-label"])
        label["sync_group"], label["sync_id"] = "level", name
        content = create_component("tab-content", ["sd-tab-content"])
        if block is None:
            content += nodes.paragraph("", edition.text("levels.empty"))
        else:
            content += [nodes.target(ids=block["ids"])] if block["ids"] else []
            content += block.children
        return create_component("tab-item", ["sd-tab-item"], children=[label, content])


def _by_name(group: level_set) -> dict[str, level]:
    return {block["level"]: block for block in group.findall(level)}


def _is_invisible(node: nodes.Node) -> bool:
    return isinstance(node, nodes.comment)
