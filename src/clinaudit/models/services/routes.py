"""The addresses of services in OpenAI's formats, and of Google's Vertex AI."""

from urllib.parse import quote, urlsplit

from clinaudit.models.services.options import ServiceOptions

CHAT, RESPONSES = "/chat/completions", "/responses"


def joined(root: str, path: str) -> str:
    """Return the address with a path added before any query."""
    base, mark, query = root.partition("?")
    return f"{base}{path}{'&' if '?' in path and mark else mark}{query}"


def openai_url(options: ServiceOptions, root: str, route: str) -> str:
    version = options.api_version
    if options.kind == "azure" and route == RESPONSES:
        # Azure has this route for a whole resource, and not for each deployment.
        root = root.partition("/deployments/")[0]
    if options.kind == "azure" and "/deployments/" not in root:
        resource = root.removesuffix("/v1").removesuffix("/openai")
        deployment = f"/deployments/{quote(options.target)}" if route == CHAT else ""
        if not urlsplit(resource).path or version:
            root = joined(resource, f"/openai{deployment if version else '/v1'}")
    return joined(root, route + (f"?api-version={quote(version)}" if version else ""))


def vertex_url(options: ServiceOptions, root: str, publisher: str, method: str) -> str:
    model = quote(options.target, safe="/@")
    resource = model if "/" in model else f"publishers/{publisher}/models/{model}"
    return joined(root, f"/v1/projects/{options.project}/locations/{options.region}/{resource}:{method}")
