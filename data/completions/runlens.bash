# shellcheck shell=bash
# Bash completion for runlens. It builds on the bash-completion package.

_runlens() {
    # shellcheck disable=SC2034 # _init_completion sets all four.
    local cur prev words cword
    _init_completion || return
    if [[ $cur == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '--help --version' -- "$cur")
    else
        _filedir
    fi
}

complete -F _runlens runlens
