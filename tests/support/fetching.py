"""Plain HTTP requests to a test's server."""

import asyncio
import http.client


async def fetch(server, path, method="GET", **headers):
    def send():
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    return await asyncio.to_thread(send)
