"""A steady sender of webhooks and a bare handler to compare with, each in a process of its own."""

import asyncio
import hmac
import multiprocessing
import socket
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import aiohttp
from aiohttp import web

_FRESH = multiprocessing.get_context("spawn")


def send_steadily(urls, requests, rate):
    """The seconds that each answer took, counted from when its request was due, so a stall hides nothing."""
    with ProcessPoolExecutor(1, _FRESH) as process:
        return process.submit(_run_sender, urls, requests, rate).result()


@contextmanager
def bare_handler(secret):
    """The URL of a handler that verifies the signature and does nothing else."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ready = _FRESH.Event()
        process = _FRESH.Process(target=_serve, args=(listener, secret, ready))
        process.start()
        try:
            assert ready.wait(120)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/webhook"
        finally:
            process.kill()
            process.join()


def _run_sender(urls, requests, rate):
    async def send(session, position, due):
        await asyncio.sleep(due - time.monotonic())
        headers, body = requests[position]
        async with session.post(urls[position % len(urls)], data=body, headers=headers) as response:
            assert response.status == 202, response.status
        return time.monotonic() - due

    async def send_all():
        # As GitHub does, a new connection for each delivery.
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, force_close=True)
        ) as session:
            start = time.monotonic() + 1
            return await asyncio.gather(*(send(session, n, start + n / rate) for n in range(len(requests))))

    return asyncio.run(send_all())


def _serve(listener, secret, ready):
    async def verify(request):
        expected = "sha256=" + hmac.digest(secret.encode(), await request.read(), "sha256").hex()
        genuine = hmac.compare_digest(expected, request.headers["X-Hub-Signature-256"])
        return web.Response(status=202 if genuine else 401)

    application = web.Application()
    application.router.add_post("/webhook", verify)
    web.run_app(application, sock=listener, access_log=None, print=lambda _: ready.set())
