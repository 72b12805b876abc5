"""Every route and tool, taken from the routers themselves, so that a new one is covered unasked."""

from lambdas.handlers.api.resolver import openapi

# Values that change nobody's standing. A field that is not here gets one by its type.
FIELDS = {"state": "declined", "action": "keep", "confirm": "purge", "start": "01:00", "end": "02:00", "names": []}
FIELDS |= dict.fromkeys(("who", "mine", "person")) | {"picks": [{"fact_id": 1, "seen": "x"}]}
FIELDS |= {"answer": "mine"}
BY_TYPE = {"string": "Zed", "integer": 1, "boolean": False, "array": []}
LAST = ("forget", "erase", "purge", "disconnect")


def routes():
    """(method, path, body), with reads first and whatever destroys last."""
    document, found = openapi(), []
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
            schema = schema and document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
            found.append((method.upper(), path, schema and filled(schema)))
    return sorted(found, key=lambda route: (route[0] != "GET", [route[1].endswith(word) for word in reversed(LAST)]))


def filled(schema):
    def value(name):
        return FIELDS[name] if name in FIELDS else BY_TYPE.get(schema["properties"][name].get("type"), "Zed")

    return {name: value(name) for name in schema.get("required", [])}
