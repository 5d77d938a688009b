"""The program that runs PDFium, which has no limits of its own, in a process with limits on memory and time.

For each PDF it reads a line of JSON with the size and the limits, and then the bytes. It answers with a line of JSON.
If the PDF takes more than is allowed, the process ends without an answer.
"""

import contextlib
import faulthandler
import json
import sys
from typing import Any

import pypdfium2


def pages_of(data: bytes, most_pages: int) -> dict[str, Any]:
    """Return the text of each page as `pages`, or else their `count` if that is too high, or an `error`."""
    try:
        with contextlib.closing(pypdfium2.PdfDocument(data)) as file:
            if len(file) > most_pages:
                return {"count": len(file)}
            return {"pages": [page.get_textpage().get_text_range() for page in file]}
    except pypdfium2.PdfiumError as error:
        return {"error": str(error)}


def serve() -> None:
    while request := sys.stdin.buffer.readline():
        size, most_pages, seconds, memory = json.loads(request)
        if sys.platform == "linux":  # no other system enforces the limit
            import resource

            _, hard = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (memory if hard < 0 else min(memory, hard), hard))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        data = sys.stdin.buffer.read(size)
        faulthandler.dump_traceback_later(seconds, exit=True)  # its timer also fires while PDFium runs
        answer = json.dumps(pages_of(data, most_pages))
        faulthandler.cancel_dump_traceback_later()
        print(answer, flush=True)


if __name__ == "__main__":
    serve()
