"""Prints this interpreter's path. If one of the given files is not valid Python, exits with code 3."""
import os
import sys
import tokenize

if sys.version_info < (3,):
    sys.exit("it is Python 2")
sys.stdout.buffer.write(sys.executable.encode("utf-8"))
for path in sys.argv[1:]:
    try:
        with open(path, "rb") as source:
            compile(source.read(), os.path.basename(path), "exec", dont_inherit=True)
        # compile() skips the comments, but the interpreter refuses one that is not in the file's encoding.
        try:
            with tokenize.open(path) as source:
                source.read()
        except (SyntaxError, UnicodeDecodeError):
            raise ValueError(os.path.basename(path) + ": the file is not UTF-8; save it as UTF-8")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        sys.stderr.write("".join(traceback.format_exception_only(type(error), error)))
        sys.exit(3)
