"""The lock that threads take turns at, since correctors keep caches and scratch space, and share their providers.

A fork waits for it. Otherwise the child would inherit it taken, by a thread that it does not have, and the scratch
space half written.
"""

import os
from threading import RLock

LOCK = RLock()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=LOCK.acquire, after_in_parent=LOCK.release, after_in_child=LOCK.release)
