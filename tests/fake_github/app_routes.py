"""The App itself: registering, installations, tokens and the delivery log."""

import json
import secrets
import time
from datetime import UTC, datetime

from yarl import URL

from bot.tracker.rest import timestamp
from tests.fake_github.access import Token
from tests.fake_github.exchange import Reply, not_found, page_of, refusal
from tests.fake_github.routing import REPO, route


@route("POST", "/settings/apps/new", "nothing")
@route("POST", "/organizations/{org}/settings/apps/new", "nothing")
def register_app(github, call, _org=None):
    """The web page, with a person who presses the button."""
    manifest, code = json.loads(call.data["manifest"]), secrets.token_hex(20)
    if "url" not in manifest or (
        manifest.get("default_events") and "url" not in manifest.get("hook_attributes", {})
    ):
        raise refusal(422, "Invalid GitHub App configuration")
    github.manifests[code] = manifest
    back = URL(manifest["redirect_url"]).update_query(code=code, state=call.query.get("state", ""))
    return Reply(302, headers={"location": str(back)})


@route("POST", "/app-manifests/{code}/conversions", "nothing")
def convert_manifest(github, _call, code):
    if (manifest := github.manifests.pop(code, None)) is None:
        raise not_found()
    github.permissions, github.events = manifest["default_permissions"], manifest["default_events"]
    github.webhooks.url = manifest["hook_attributes"]["url"]
    keys = {"pem": github.private_key, "webhook_secret": github.webhooks.secret}
    return Reply(201, github.shapes.app() | keys | {"client_id": "Iv1.fake", "client_secret": "unused"})


@route("GET", "/app", "jwt")
def get_app(github, _call):
    return Reply(200, github.shapes.app())


@route("GET", "/app/hook/config", "jwt")
def get_hook(github, _call):
    secret = {"secret": "********"} if github.webhooks.secret else {}
    return Reply(
        200, {"url": github.webhooks.url or "", "content_type": "json", "insecure_ssl": "0"} | secret
    )


def _delivery(delivery):
    payload = delivery.event.payload
    return {
        "id": delivery.id,
        "guid": delivery.event.guid,
        "delivered_at": timestamp(delivery.at),
        "redelivery": delivery.redelivery,
        "duration": delivery.seconds,
        "status": "OK" if 200 <= delivery.status < 300 else "failed",
        "status_code": delivery.status,
        "event": delivery.event.name,
        "action": payload.get("action"),
        "installation_id": payload.get("installation", {}).get("id"),
        "repository_id": payload.get("repository", {}).get("id"),
    }


@route("GET", "/app/hook/deliveries", "jwt")
def list_deliveries(github, call):
    log = list(github.webhooks.deliveries)
    end = int(call.query.get("cursor", len(log)))
    start = max(0, end - min(int(call.query.get("per_page", 30)), github.page_size))
    following = URL(github.url + call.path).with_query(call.query).update_query(cursor=start)
    headers = {"link": f'<{following}>; rel="next"'} if start else {}
    return Reply(200, [_delivery(each) for each in reversed(log[start:end])], headers)


def _find(things, key):
    for thing in list(things):
        if thing.id == int(key):
            return thing
    raise not_found()


@route("GET", "/app/hook/deliveries/{delivery_id}", "jwt")
def get_delivery(github, _call, delivery_id):
    delivery = _find(github.webhooks.deliveries, delivery_id)
    request = {"headers": delivery.headers, "payload": delivery.event.payload}
    return Reply(
        200, _delivery(delivery) | {"request": request, "response": {"headers": {}, "payload": None}}
    )


@route("POST", "/app/hook/deliveries/{delivery_id}/attempts", "jwt")
def redeliver(github, _call, delivery_id):
    github.webhooks.start(_find(github.webhooks.deliveries, delivery_id).event, redelivery=True)
    return Reply(202, {})


def _installed(github):
    return [each for each in github.installations if not each.deleted]


@route("GET", "/app/installations", "jwt")
def list_installations(github, call):
    return page_of(github, call, _installed(github), github.shapes.installation)


@route("GET", "/app/installations/{installation_id}", "jwt")
def get_installation(github, _call, installation_id):
    return Reply(200, github.shapes.installation(_find(_installed(github), installation_id)))


@route("GET", f"{REPO}/installation", "jwt")
def get_repo_installation(github, call):
    if call.repo.installation not in _installed(github):
        raise not_found()
    return Reply(200, github.shapes.installation(call.repo.installation))


@route("POST", "/app/installations/{installation_id}/access_tokens", "jwt")
def create_token(github, _call, installation_id):
    installation = _find(_installed(github), installation_id)
    if installation.suspended:
        raise refusal(403, "This installation has been suspended")
    expires = time.time() + github.token_seconds
    token = github.access.issue(Token(installation, expires=expires))
    return Reply(201, {"token": token, "expires_at": timestamp(datetime.fromtimestamp(expires, UTC))})


@route("GET", "/installation/repositories", "token")
def list_repositories(github, call):
    if call.installation is None:
        raise refusal(403, "You must authenticate with an installation access token")
    repos = [repo for repo in github.repos if repo.installation is call.installation and not repo.deleted]
    reply = page_of(github, call, repos, github.shapes.repo)
    reply.data = {"total_count": len(repos), "repositories": reply.data}
    return reply
