"""The `tablejudge` command. Each command has a module, imported only when it is run."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tablejudge.cli.arguments import parser
from tablejudge.cli.console import Failure, complain, own_output, prepare_console, report_problems
from tablejudge.content.code.crashes import crashed
from tablejudge.content.code.watchdog import EndlessLoop, watched
from tablejudge.content.entries.cases import loop_problem
from tablejudge.content.model import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    prepare_console()
    arguments = parser().parse_args(argv)
    try:
        command = import_module(f"{__name__}.{arguments.module}")
        with own_output(), watched():
            status: int = command.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # whoever was reading has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except EndlessLoop as loop:
        complain(str(loop_problem(loop)))
    except Refusal as refusal:
        report_problems(refusal.problems)
    except (Failure, OSError) as failure:
        complain(f"tablejudge: {failure}")
    except Exception as error:
        report_problems([crashed(error)])
    else:
        return status
    return 2
