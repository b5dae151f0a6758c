"""Let the editions of the book share an experiment's result."""

import builtins
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
Result = TypeVar("Result")


def once(experiment: Callable[P, Result]) -> Callable[P, Result]:
    """Run once a build, so arguments and result must pickle. Outside a build, run as usual."""

    @wraps(experiment)
    def shared(*args: P.args, **kwargs: P.kwargs) -> Result:
        if build := getattr(builtins, "__bendbook__", None):
            return cast(Result, build.shared(experiment, args, kwargs))
        return experiment(*args, **kwargs)

    return shared
