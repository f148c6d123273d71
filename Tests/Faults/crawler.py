"""Finds every page and form that a browser without scripts can reach."""

import http.client
import re
import urllib.parse
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache

from lxml import etree

from local_server import FORM

VARIABLES = {
    ":id": r"[\da-f]{8}-[\da-f-]{27}",
    ":day": r"\d{4}-\d\d-\d\d",
    ":token": r"[\da-f]{64}",
    ":month": r"\d{4}-\d\d",
}

# The same long values are sent again and again.
quote = cache(urllib.parse.quote_plus)


@cache
def shape(text):
    for name, pattern in VARIABLES.items():
        text = re.sub(pattern, name, text)
    return text


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def is_page(self):
        return "text/html" in self.headers.get("Content-Type", "")


def send(client, method, path, fields=(), headers=None):
    """The client's cookies stay as they are. An event stream is not read."""
    text = urllib.parse.urlencode(list(fields), quote_via=quote)
    target, body = (f"{path}?{text}".rstrip("?"), None) if method == "GET" else (path, text)
    with closing(http.client.HTTPConnection("127.0.0.1", client.port, timeout=60)) as connection:
        connection.request(
            method,
            target,
            body,
            {
                "Cookie": client.cookie_header,
                "Content-Type": FORM,
                **client.headers,
                **(headers or {}),
            },
        )
        response = connection.getresponse()
        is_endless = "event-stream" in response.headers.get("Content-Type", "")
        return Answer(response.status, response.headers, b"" if is_endless else response.read())


@dataclass
class Form:
    """With one of its buttons pressed. A link that has a query is one too."""

    method: str
    action: str
    fields: list = field(default_factory=list)
    button: tuple = ()

    @property
    def is_blank(self):
        """Whether it is of a hidden panel, and so has no token."""
        return dict(self.fields).get("csrf") == ""

    @property
    def kind(self):
        operation = dict(self.fields).get("operation")
        return (
            self.method,
            # The library's programs are all started by one form.
            re.sub(r"^/programs/(?!new$)[a-z\d-]+$", "/programs/KEY", shape(self.action)),
            operation,
            shape(str(self.button)),
            *sorted(dict(self.fields)),
        )


class Page:
    """lxml calls `start`, `end` and `close`."""

    def __init__(self, answer):
        self.links = []
        self.forms = []
        self.form = None
        self.buttons = []
        if answer.is_page and answer.body:
            etree.HTML(answer.body.decode(), etree.HTMLParser(target=self))

    def start(self, tag, attributes):
        name = attributes.get("name")
        value = attributes.get("value") or ""
        links = (attributes.get(key) or "" for key in ("href", "src", "poster"))
        self.links += [link.split("#")[0] for link in links if link.startswith("/")]
        if tag == "form":
            self.form = Form(
                attributes.get("method", "get").upper(), attributes.get("action", "").split("#")[0]
            )
        elif not self.form:
            return
        elif tag == "button" and attributes.get("type") != "button":
            self.buttons.append(
                (
                    attributes.get("formaction", self.form.action).split("#")[0],
                    (name, value) if name else (),
                )
            )
        elif tag == "option" and ("selected" in attributes or not self.form.fields[-1][1]):
            self.form.fields[-1] = (self.form.fields[-1][0], value)
        elif tag in ("input", "textarea", "select") and name:
            is_choice = attributes.get("type") == "radio" and name in dict(self.form.fields)
            if is_choice and "checked" in attributes:
                self.form.fields.pop()
            if not is_choice or "checked" in attributes:
                self.form.fields.append((name, value))

    def end(self, tag):
        if tag == "form":
            for action, button in self.buttons or [(self.form.action, ())]:
                self.forms.append(
                    Form(
                        self.form.method, action, self.form.fields + [button] * bool(button), button
                    )
                )
            self.form = None
            self.buttons = []

    def close(self):
        pass


def forms_to(action, answer):
    """Those of a page's forms whose addresses are like this one. Parsing the rest is slow."""
    stem = re.split(r":|\?", shape(action))[0].encode()
    parts = [
        part + b"</form>"
        for part in re.findall(rb"<form .*?(?=</form>)", answer.body, re.S)
        if b'action="' + stem in part or not stem
    ]
    return Page(replace(answer, body=b"".join(parts))).forms


def crawl(client, *starts):
    """The answers by address. Of addresses that differ only in their IDs and dates, it takes four."""
    answers = {}
    counts = {}
    waiting = list(starts)
    for link in waiting:
        kind = re.sub(r"=[\d.]+", "=", shape(link))
        if link not in answers and counts.get(kind, 0) < 4:
            counts[kind] = counts.get(kind, 0) + 1
            answer = answers[link] = send(client, "GET", link)
            waiting += Page(answer).links + [answer.headers["Location"]] * answer.headers.get(
                "Location", ""
            ).startswith("/")
    return answers
