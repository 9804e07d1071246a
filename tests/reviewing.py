"""Use the review's pages without a browser."""

import html
import re

from grader.review.current import CurrentRound
from grader.review.pages import new_app
from grader.review.publisher import Publisher
from grader.rounds.record.folder import Record
from grader.rounds.runs.opening import require_record
from tests.helpers import flat

SECRET = "secret"


def text_of(page):
    return flat(html.unescape(re.sub(r"<[^>]*>", "", page)))


class Reviewer:
    def __init__(self, folder, name, blind=False, **form):
        self.record, self.told = Record(folder), []
        require_record(self.record, self.told.append)
        self.current = CurrentRound(self.record, blind)
        self.client = new_app(self.current, SECRET, self.publish, self.told.append).test_client()
        self.joined = self.client.post(f"/{SECRET}/", data={"reviewer": name} | form)
        self.home = self.joined.location

    def publish(self):
        publisher = Publisher(self.record, self.told.append)
        publisher.soon()
        publisher.close()

    def address(self, name):
        (id,) = [id for id, item in self.current.state().items.items() if item.entry.name == name]
        return self.home + id

    def html(self, name, **query):
        reply = self.client.get(self.address(name), query_string=query)
        assert reply.status_code == 200, reply.text
        return reply.text

    def page(self, name):
        return text_of(self.html(name))

    def table(self, **query):
        return self.client.get(self.home, query_string=query).text

    def listed(self, **query):
        return re.findall(r'<th scope="row"><a [^>]*>([^<]*)', self.table(**query))

    def state_of(self, name):
        """What a page that is opened now knows."""
        return dict(re.findall(r'data-(work|seen|page)="(\w*)"', self.html(name)))

    def save(self, name, **sent):
        empty = {"scores": {}, "notes": "", "recommendation": ""}
        return self.client.post(self.address(name), json=empty | self.state_of(name) | sent)

    def keys(self):
        return [line.key for line in self.current.state().rubric]

    def finish(self, name, scores=(3,) * 6, recommendation="yes", **sent):
        scores = dict(zip(self.keys(), scores, strict=True))
        reply = self.save(name, scores=scores, recommendation=recommendation, finish=True, **sent)
        assert reply.status_code == 200, reply.text
