description: Installing packages and building from source, in any language.

# Any project is built and installed, so the pack goes by the report: a tool's name, or a word for the work.
terms:
  - 'install|buil[dt]|compil|\blink(er|ing)|configur|dependenc|packag|import|\.h(pp)?\b|\bld\b|undefined (reference|symbols)'
  - '\b(pip3?|uv|poetry|conda|numpy|p?npm|yarn|node|gyp|cargo|rustc|apt|dpkg|gem|nuget|composer|c?make|ninja|gcc|clang)\b'
  - 'gradle|maven|\bmvn|java|\bdex\b|\bsdk|go\.(mod|sum)|externally-managed|distribution found|resol(ve|ution)|^e: |\blnk\d'
  - 'cc1plus|nvcc|wheel|setuptools|distutils|pkg_resources|\.jar\b|could not find|lock ?file|pkg-config|notarget|not found - get|unsupported engine|checksum|stack error'
