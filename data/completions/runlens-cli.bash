# shellcheck shell=bash
# Bash completion for runlens-cli. It builds on the bash-completion package, and asks the program
# for its commands, options and values.

_runlens_cli_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "$cur")
}

_runlens_cli_offer_values() {
    local placeholder=$1
    shift
    case $placeholder in
    FILE) _filedir ;;
    FOLDER) _filedir -d ;;
    *=PATH)
        if [[ $cur == *=* ]]; then
            cur=${cur#*=}
            _filedir
        fi
        ;;
    '[-]'*) _runlens_cli_offer "${@/#/${cur%%[!-]*}}" ;;
    *'|'*) _runlens_cli_offer "${placeholder#*|}" ;;
    *) _runlens_cli_offer "$@" ;;
    esac
}

_runlens_cli() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split was_split
    _init_completion -s || return
    local program=${words[0]/#\~/$HOME} line options=()
    if ((cword == 1)); then
        _runlens_cli_offer "$("$program" --completions 2>/dev/null)" --help --version
        return
    fi
    [[ $prev == -o ]] && prev=--output
    while read -ra line; do
        if [[ ${line[0]} == "$prev" && ${line[1]-} ]]; then
            _runlens_cli_offer_values "${line[@]:1}"
            return
        fi
        options+=("${line[0]}")
    done < <("$program" --completions "${words[1]}" 2>/dev/null)
    if [[ $cur == -* ]]; then
        _runlens_cli_offer "${options[@]}"
    elif [[ ${words[1]} != symbol ]]; then
        _filedir
    fi
}

complete -F _runlens_cli runlens-cli
