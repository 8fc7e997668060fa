"""The same as supervisor.c, for users who have no C compiler."""
import os
import resource
import sys


def limit(kind, size):
    hard = resource.getrlimit(kind)[1]
    try:
        resource.setrlimit(kind, (hard if size < 0 or 0 <= hard < size else size, hard))
    except (ValueError, OSError):
        pass  # macOS refuses some limits.


report = os.open(sys.argv[1], os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
child = os.fork()
if child == 0:
    limit(resource.RLIMIT_CORE, 0)
    limit(resource.RLIMIT_STACK, int(sys.argv[2]))
    limit(resource.RLIMIT_AS, int(sys.argv[3]))
    os.execv(sys.argv[4], sys.argv[4:])
os.close(0)
os.close(1)
os.write(report, b"%d\n" % child)
_, status, usage = os.wait4(child, 0)
code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
os.write(report, b"%d %d %d\n" % (code, (usage.ru_utime + usage.ru_stime) * 1e6, usage.ru_maxrss))
os._exit(0)
