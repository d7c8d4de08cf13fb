"""The same as watch.c, through ctypes: python3 watch.py FILE PATH [PATH=VALUE...]"""

import os
import sys
from ctypes import CDLL, POINTER, Structure, byref
from ctypes import c_char_p, c_double, c_int, c_int64, c_uint64, c_void_p


class ScenarioInfo(Structure):
    """The start of TemperScenarioInfo: a binding may leave out the fields after those it reads."""

    _fields_ = [("title", c_char_p), ("seed", c_uint64), ("last_tick", c_int64), ("step", c_double)]


def open_library() -> CDLL:
    library = CDLL("libtemper.so.1")
    for name, result, *arguments in [
        ("problems_text", c_char_p, c_void_p),
        ("problems_free", None, c_void_p),
        ("scenario_load_file", c_void_p, c_char_p, POINTER(c_char_p), POINTER(c_void_p)),
        ("scenario_info", POINTER(ScenarioInfo), c_void_p),
        ("scenario_free", None, c_void_p),
        ("run_new", c_void_p, c_void_p, c_uint64, POINTER(c_void_p)),
        ("run_step", c_int, c_void_p),
        ("run_read", c_int, c_void_p, c_char_p, POINTER(c_double)),
        ("run_error", c_char_p, c_void_p),
        ("run_free", None, c_void_p),
    ]:
        function = getattr(library, f"temper_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def report(temper: CDLL, problems: c_void_p) -> None:
    sys.stderr.write(temper.temper_problems_text(problems).decode())
    temper.temper_problems_free(problems)


def watch(temper: CDLL, run: int, info: ScenarioInfo, path: str) -> int:
    value = c_double()
    print(f"time,{path}")
    for tick in range(info.last_tick + 1):
        if temper.temper_run_step(run) or temper.temper_run_read(run, path.encode(), byref(value)):
            print(temper.temper_run_error(run).decode(), file=sys.stderr)
            return 2
        print(f"{tick * info.step:.12g},{value.value:.12g}")
    return 0


def main(file: str, path: str, *changes: str) -> int:
    temper = open_library()
    problems = c_void_p()
    overrides = (c_char_p * (len(changes) + 1))(*(change.encode() for change in changes))
    scenario = temper.temper_scenario_load_file(os.fsencode(file), overrides, byref(problems))
    report(temper, problems)
    if not scenario:
        return 2

    info = temper.temper_scenario_info(scenario).contents
    run = temper.temper_run_new(scenario, info.seed, byref(problems))
    report(temper, problems)
    status = watch(temper, run, info, path) if run else 2
    temper.temper_run_free(run)
    temper.temper_scenario_free(scenario)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
