"""A push service on loopback, which also holds a browser's keys. It checks and decrypts what it gets."""

import base64
import json
import os
import queue
import socket
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class PushService:
    def __init__(self):
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.secret = os.urandom(16)
        self.received = queue.Queue()
        self.connections = set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_POST(self):
                service.connections.add(self.connection)
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(201)
                self.send_header("Content-Length", "0")
                self.end_headers()
                service.received.put((self.headers, body))

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server.server_port}"
        self.options = ["--push-host", self.host]

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    def hang_up(self):
        for connection in self.connections:
            connection.shutdown(socket.SHUT_RDWR)

    @property
    def subscription(self):
        """As a browser's `toJSON` gives it."""
        point = self.key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(point), "auth": encoded(self.secret)}
        return {"endpoint": f"http://{self.host}/device", "keys": keys}

    def subscribe(self, client):
        """Turns alerts on without a browser."""
        endpoint, keys = self.subscription.values()
        client.call("/alerts/key")
        client.call("/alerts/subscribe", endpoint=endpoint, site="https://gym.test/", **keys)

    def next(self):
        """The next message's JSON, and the public key that it was signed with."""
        headers, body = self.received.get(timeout=60)
        assert (headers["Content-Encoding"], headers["Urgency"]) == ("aes128gcm", "high")
        assert int(headers["TTL"]) > 0 and "Topic" not in headers
        token, key = (part[2:] for part in headers["Authorization"][6:].split(", "))
        self._check(token, decoded(key))
        plain = http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret)
        return json.loads(plain), decoded(key)

    def _check(self, token, key):
        signed, signature = token.rsplit(".", 1)
        halves = (int.from_bytes(half, "big") for half in _halves(decoded(signature)))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), key).verify(
            utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert header["alg"] == "ES256" and claims["aud"] == f"http://{self.host}"
        assert claims["sub"].startswith("https://") and 0 < claims["exp"] - time.time() < 86_400


def _halves(signature):
    assert len(signature) == 64
    return signature[:32], signature[32:]


def log_set_with_alert(client, exercise, rest):
    """Logs a set in a new workout as a phone does, and asks for an alert after `rest` seconds."""
    workout, entry = f"/workouts/{uuid.uuid4()}", uuid.uuid4()
    client.call(workout, operation="add-entry", entry=entry, exercise=exercise)
    fields = {"entry": entry, "set": uuid.uuid4(), "weight": 100, "reps": 5}
    client.call(workout, operation="log-set", alert_at=int((time.time() + rest) * 1000), **fields)
