"""An event loop whose time jumps to the next timer instead of waiting for it."""

import asyncio
import selectors


class JumpingLoop(asyncio.SelectorEventLoop):
    def __init__(self, now):
        self.now = self._until = now
        super().__init__(_IdleSelector(self._jump))

    def time(self):
        return self.now

    def run_for(self, seconds):
        """Everything that is due within `seconds` runs, in order."""
        self._until = self.now + seconds
        self.run_forever()

    def abort(self):
        """No timer fires again, and no task goes on."""
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.run_for(0)
        self.close()

    def _jump(self, wait):
        if wait is None or self.now + wait > self._until:
            self.now = max(self.now, self._until)
            self.stop()
        else:
            self.now += wait


class _IdleSelector(selectors.SelectSelector):
    def __init__(self, idle):
        super().__init__()
        self._idle = idle

    def select(self, timeout=None):
        self._idle(timeout)
        return []
