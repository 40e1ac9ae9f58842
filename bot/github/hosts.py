"""How a GitHub host's web and API addresses relate."""

from yarl import URL

_ENTERPRISE_PATH = "/api/v3"


def web_url_of(api_url: str) -> str:
    url = URL(api_url)
    host = url.host or ""
    if host.startswith("api.") and is_hosted_by_github(host.removeprefix("api.")):
        return str(url.with_host(host.removeprefix("api.")).origin())
    return api_url.rstrip("/").removesuffix(_ENTERPRISE_PATH)


def api_url_of(web_url: str) -> str:
    url = URL(web_url).origin()
    if is_hosted_by_github(url.host or ""):
        return str(url.with_host(f"api.{url.host}"))
    return f"{url}{_ENTERPRISE_PATH}"


def is_enterprise_server(api_url: str) -> bool:
    return api_url.rstrip("/").endswith(_ENTERPRISE_PATH)


def is_hosted_by_github(host: str) -> bool:
    return host == "github.com" or host.endswith(".ghe.com")
