"""Describe a signature as JSON data, so that the child can call it without knowing the kata."""

from ...model.signature import Class, ListOf, Record, Type
from ...model.stage import Function
from .child.calls import Plan


def plan_for(function: Function) -> Plan:
    signature = function.signature
    if not isinstance(signature, Class):
        rules = {"returns_new_list": function.returns_new_list, "takes_lists": function.takes_lists}
        return {"name": function.name, **rules}
    methods = {
        method.name: (list(map(kind_of, method.parameters.values())), method.result is not None)
        for method in signature.methods
    }
    factory = signature.factory.name
    return {"name": function.name, "factory": factory, "methods": methods, "error": function.error}


def kind_of(declared: Type) -> Plan | None:
    """None for a value that is passed as it is."""
    if isinstance(declared, ListOf):
        return {"list_of": kind_of(declared.item)}
    if isinstance(declared, Record):
        enums = declared.fields.values()
        fields = [(e.name, dict(zip(e.letters, e.members, strict=True))) for e in enums]
        return {"record": declared.name, "fields": fields}
    return None
