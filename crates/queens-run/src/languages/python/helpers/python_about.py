"""Says where this Python is, and what it must be able to read."""

import glob
import json
import os
import site
import sys

assert sys.version_info >= (3, 8)
prefixes = [sys.prefix, sys.base_prefix, sys.exec_prefix]
# A `.pth` file can put any folder on the path, such as the one that holds the class.
inside = [it for it in sys.path if any(it.startswith(os.path.join(prefix, "")) for prefix in prefixes)]
beside = glob.glob(os.path.join(glob.escape(os.path.dirname(sys.executable)), "*python*"))
packages = [os.path.dirname(os.__file__), site.getusersitepackages(), os.path.join(sys.prefix, "pyvenv.cfg")]
about = {
    "executable": sys.executable,
    "prefixes": prefixes,
    "readable": [*inside, *filter(os.path.isfile, beside), *packages],
    "user_base": site.getuserbase(),
    "starts_scripts": os.path.dirname(__file__) in sys.path and sys.version_info >= (3, 10),
}
print(json.dumps(about))
