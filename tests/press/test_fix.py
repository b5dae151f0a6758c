import unicodedata

BEFORE = """\
\ufeff# Perché

```{code-cell} python
a, b, c = 0.2689, -0.000193, 1234.0
```

Così {num}`0,23 <a>` e `{num}` e {num}`23,1% <a>`, già {num}`0,269 <a>`.   
> Più o meno {num}`−3,0·10⁻⁴
> <b>` e $x = \\num{0{,}231}{a}$.

| già | poi |
|---|---|
| {num}`0,3 <a>` | {num}`1200 <c>` |

```{include} _nota.md
```"""  # noqa: W291
CHANGES = {"0,23 <": "0,27 <", "23,1%": "26,9%", "0{,}231": "0{,}269", "1200": "1234"}


def as_saved(text):
    return unicodedata.normalize("NFD", text).replace("\n", "\r\n").encode()


def test_fix_changes_the_drifted_digits_and_no_other_byte(make_book):
    book = make_book({"index": ""}, "it")
    after = BEFORE.replace("−3,0·10⁻⁴", "−1,9·10⁻⁴")
    for old, new in CHANGES.items():
        after = after.replace(old, new)
    book.page("index").write_bytes(as_saved(BEFORE))
    note = book.write("book/it/_nota.md", "Vale {num}`0,1 <a>`.\n")

    result = book.run("check", "--fix")
    assert result.returncode == 0, result.stdout
    assert book.page("index").read_bytes() == as_saved(after)
    assert note.read_text("utf-8") == "Vale {num}`0,3 <a>`.\n"
    assert "-Vale {num}`0,1 <a>`.\n+Vale {num}`0,3 <a>`." in result.stdout


def test_words_and_comparisons_are_left_for_a_person(make_book):
    page = """
    # Home

    ```{code-cell} python
    a = 0.2689
    ```
    It is {num}`0.23 <a>`,
    {num}`twenty-three hundredths <a>`,
    {num}`less than 0.25 <a>`.
    """
    book = make_book({"index": page})
    expected = book.page("index").read_text().replace("0.23", "0.27")
    result = book.run("check", "--fix")
    assert result.returncode == 1
    assert book.page("index").read_text() == expected
    assert "index.md:7: " in result.stdout and "index.md:8: " in result.stdout
    assert "2 problems" in result.stdout
