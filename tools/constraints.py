"""Print constraints.txt: the installed version of everything that `clinaudit[dev]` needs."""

from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

pins, seen, waiting = {}, set(), [Requirement("clinaudit[dev]")]
while waiting:
    wanted = waiting.pop()
    installed, name = distribution(wanted.name), canonicalize_name(wanted.name)
    # Without a build's local label, such as +cpu, a pin admits each platform's own build.
    pins[name] = installed.version.partition("+")[0]
    for extra in ("", *wanted.extras):
        if (name, extra) not in seen:
            seen.add((name, extra))
            needs = map(Requirement, installed.requires or ())
            waiting += [each for each in needs if not each.marker or each.marker.evaluate({"extra": extra})]

print("# The versions that development and CI use. `make constraints` writes this from .venv.")
print("\n".join(f"{name}=={version}" for name, version in sorted(pins.items()) if name != "clinaudit"))
