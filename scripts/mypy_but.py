"""A mypy plugin: `model.but(field=value)` takes only that model's own fields, each with its own type."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, TypeVarType, get_proper_type

FROZEN = "domain.frozen.Frozen"


def signature(context: MethodSigContext) -> FunctionLike:
    model = get_proper_type(context.type)
    model = get_proper_type(model.upper_bound) if isinstance(model, TypeVarType) else model
    if not isinstance(model, Instance) or not model.type.has_base(FROZEN):
        return context.default_signature
    fields = {
        name: symbol.node.type
        for base in reversed(model.type.mro)
        if base.has_base(FROZEN)
        for name, symbol in base.names.items()
        if isinstance(symbol.node, Var) and symbol.node.type and not (symbol.node.is_classvar or name.startswith("_"))
    }
    return context.default_signature.copy_modified(
        arg_names=list(fields), arg_types=list(fields.values()), arg_kinds=[ARG_NAMED_OPT] * len(fields)
    )


class But(Plugin):
    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        return signature if fullname.endswith(".but") else None


def plugin(version: str) -> type[Plugin]:
    return But
