"""Stands where Flutter does: it knows of the page only what Flet has sent it."""

from itertools import pairwise

import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page, context
from flet.controls.object_patch import Operation
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

PAGE = 1
_encode = configure_encode_object_for_msgpack(BaseControl)


class Client(Connection):
    """A control is a dict of the properties sent, with its id in `_i` and its type in `_c`.

    `answer(control, method, arguments)` plays the methods that Python calls on the client.
    """

    def __init__(self, loop, main, answer, **page):
        super().__init__()
        self.loop, self.pubsubhub, self.page_url = loop, PubSubHub(), "http://127.0.0.1/"
        self.controls = {}
        self._answer = answer
        self._tasks = set()
        self.session = Session(self)
        self.session.apply_page_patch(page)
        self._take(_over_the_wire(self.session.get_page_patch()))
        self.run(self._main(main))

    @property
    def page(self):
        return self.controls[PAGE]

    def change(self, id, **properties):
        """What the user changed on the client's side."""
        self.controls[id].update(properties)
        self.session.apply_patch(id, properties)

    def event(self, id, name, data=None):
        self.run(self.session.dispatch_event(id, name, data))

    def disconnect(self):
        self.run(self.session.disconnect(3600))

    def send_message(self, message):
        body = _over_the_wire(message.body)
        if message.action is MessageAction.PATCH_CONTROL:
            self._patch(self.controls[body["id"]], *body["patch"])
        elif message.action is MessageAction.INVOKE_METHOD:
            self.loop.call_soon(self._invoke, body)

    async def _main(self, main):
        _context_page.set(self.session.page)
        context.reset_auto_update()
        await main(self.session.page)
        await self.session.after_event(self.session.page)

    def run(self, work):
        task = self.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task):
        self._tasks.discard(task)
        if not task.cancelled():
            task.result()

    def _invoke(self, call):
        id = call["control_id"]
        result = self._answer(self.controls[id], call["name"], call.get("args") or {})
        if id in self.session.index:
            self.session.handle_invoke_method_results(id, call["call_id"], result, None)

    def _take(self, value):
        if isinstance(value, dict) and "_c" in value:
            self.controls[value["_i"]] = value
        for part in value.values() if isinstance(value, dict) else value:
            if isinstance(part, dict | list):
                self._take(part)

    def _patch(self, control, tree, *operations):
        paths = dict(_paths(tree, ()))

        def holder(index, key):
            """Empty lists and dicts are never sent."""
            node, path = control, (*paths[index], key)
            for step, following in pairwise(path):
                if isinstance(node, dict) and node.get(step) is None:
                    node[step] = [] if isinstance(following, int) else {}
                node = node[step]
            return node

        for code, index, key, *rest in operations:
            operation = Operation(code)
            if operation is Operation.Remove:
                holder(index, key).pop(key)
                continue
            if operation is Operation.Move:
                value = holder(index, key).pop(key)
                index, key = rest
            else:
                (value,) = rest
                self._take(rest)
            target = holder(index, key)
            if isinstance(target, list) and operation is not Operation.Replace:
                target.insert(key, value)
            else:
                target[key] = value


def _over_the_wire(value):
    return msgpack.unpackb(msgpack.packb(value, default=_encode), strict_map_key=False)


def _paths(tree, path):
    yield tree[0], path
    for step, branch in tree[1].items() if len(tree) > 1 else ():
        yield from _paths(branch, (*path, step))
