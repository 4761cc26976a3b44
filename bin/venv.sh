# The set-up that the scripts in bin/ share. Source it from bash, then call
#
#     use_venv [EXTRA...]
#
# which brings .venv up to date, with those extras of setup.cfg, and compiles what has changed.
# With $may_run_plain set, it leaves a checkout that has never been compiled as it is.
# It sets $root (the checkout), $venv and $python. When nothing has changed it starts no process.

CDPATH='' cd -P -- "${BASH_SOURCE[0]%/*}/.." || exit 2
root=$PWD
cd -- "$OLDPWD" || exit 2
venv=$root/.venv
python=$venv/bin/python
may_run_plain=

use_venv() {
    _is_installed "$@" && _is_compiled && return
    local base
    base=$(_base_python) || _fail "Python 3.15 or later is needed; put it on PATH or name it in \$PYTHON"
    mkdir -p "$root/build" 2>/dev/null || _fail "cannot set up, since $root is read-only; use 'pip install' instead"
    (
        cd "$root" || exit 2
        # The lock lasts until this subshell closes the file. Whoever waited for it finds the work done.
        "$base" -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)' || exit 2
        _is_installed "$@" || _install "$base" "$@"
        _is_compiled || { [[ $may_run_plain ]] && ! _has_libraries; } || _compile
    ) 9>"$root/build/lock" </dev/null >&2 || exit 2
}

# Does the stamp hold this text, and is it no older than these files?
_is_fresh() {
    local stamp=$venv/$1.stamp text=$2 file
    shift 2
    [[ -f $stamp ]] && IFS= read -r file <"$stamp" && [[ $file == "$text" ]] || return 1
    for file; do [[ $file -nt $stamp ]] && return 1; done
    return 0
}

_is_installed() {
    local extra
    [[ -x $python ]] || return 1
    for extra in base "$@"; do
        _is_fresh "has-$extra" "$root" "$root/setup.cfg" "$root/pyproject.toml" || return 1
    done
}

# Sets $sources (what is compiled) and $state (their names, and those of the libraries made from them).
_survey() {
    local file
    sources=("$root/setup.py") state="checks=${SPELLCORR_BOUNDS_CHECKS-}"
    type -P cc >/dev/null && state+=" cc" # so that a compiler installed later gets used
    for file in "$root"/spellcorr/{,*/,*/*/}*.{pxd,so}; do
        [[ -e $file ]] && state+=" ${file#"$root"/}"
        [[ -e $file && $file == *.pxd ]] && sources+=("$file" "${file%.pxd}.py")
    done
    return 0
}

_is_compiled() {
    local sources state
    _survey
    _is_fresh compiled "$state" "${sources[@]}"
}

_has_libraries() {
    local sources state
    _survey
    [[ $state == *.so* ]]
}

_install() {
    local base=$1 extra extras
    shift
    extras=$(IFS=,; echo "$*")
    echo "spellcorr: setting up $venv${extras:+ with [$extras]}"
    # A virtual environment does not survive a move, an interrupted first install or the loss of its Python.
    # One that an earlier release made may have too old a Python.
    _is_new_enough "$python" && _is_fresh has-base "$root" || _quietly "$base" -m venv --clear "$venv"
    SPELLCORR_NO_COMPILE=1 _quietly "$python" -m pip install 'setuptools>=84' --editable ".${extras:+[$extras]}"
    for extra in base "$@"; do echo "$root" >"$venv/has-$extra.stamp"; done
}

_compile() {
    local sources state stamp=$venv/compiled.stamp
    echo "spellcorr: compiling, which the first time takes a minute or two"
    touch "$stamp.start"
    find spellcorr -name '*.so' -delete # a stale one would silently override its edited source
    [[ setup.py -nt $stamp ]] && rm -rf build/fast build/checked
    _quietly "$python" -u setup.py build_ext --inplace
    "$python" -m compileall -q spellcorr >/dev/null
    _survey
    [[ $state == *.so* || $state != *.pxd* ]] || echo "spellcorr: running uncompiled, and slower; see $root/build/log"
    echo "$state" >"$stamp"
    touch -r "$stamp.start" "$stamp" # so that an edit made meanwhile still counts as newer
}

_base_python() {
    local name
    for name in ${PYTHON:+"$PYTHON"} python3 python3.15; do
        _is_new_enough "$name" && echo "$name" && return
    done
    return 1
}

_is_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 15))' </dev/null 2>/dev/null
}

_quietly() {
    (
        set -o pipefail
        "$@" 2>&1 | tee build/log | _show_progress
    ) && return
    tail -n 40 build/log
    _fail "set-up failed; the whole log is $root/build/log"
}

_show_progress() {
    local line
    while read -r line; do
        if [[ -t 2 && $line =~ ^(Collecting|building|\[.*Cythonizing) ]]; then printf '\r\e[K%.70s' "$line"; fi
    done
    if [[ -t 2 ]]; then printf '\r\e[K'; fi
}

_fail() {
    echo "spellcorr: $1" >&2
    exit 2
}
