# shellcheck shell=bash
# Bash completion for runlens-cli. It builds on the bash-completion package.

_runlens_cli_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$*" -- "$cur")
}

_runlens_cli_offer_options() {
    local reading='--build --refresh'
    local comparing="$reading --output --report --builds --baseline --tie --corrections"
    local rows='--group --metric --top --filter --category --module --sort'
    local page='--theme --size --scale'
    local options=
    case $1 in
    list) options="$reading --format" ;;
    summary) options="$comparing --format" ;;
    table) options="$comparing $rows --format" ;;
    check) options="$comparing --max-slowdown --format" ;;
    chart) options="$comparing $rows $page --kind --color --target --title" ;;
    slides) options="$comparing $page --format" ;;
    esac
    _runlens_cli_offer "$options" --help
}

# Fails if the word is not an option that takes a value.
_runlens_cli_offer_values() {
    local command=$1 word=$2
    case $word in
    --format)
        case $command in
        slides) _runlens_cli_offer png svg ;;
        check) _runlens_cli_offer text json markdown ;;
        *) _runlens_cli_offer text json csv tsv markdown ;;
        esac
        ;;
    --group) _runlens_cli_offer overview function symbol module category ;;
    --metric)
        _runlens_cli_offer time coverage max-thread-time threads gflops coverage-deviation \
            time-deviation
        ;;
    --category) _runlens_cli_offer application openmp mpi math memory kernel system unknown ;;
    --sort)
        local sign=${cur%%[!-]*}
        _runlens_cli_offer "$sign"{weight,name,value,change,ratio}
        ;;
    --kind) _runlens_cli_offer heatmap bars stacked waterfall threads summary campaign ;;
    --color) _runlens_cli_offer auto change ratio value ;;
    --theme) _runlens_cli_offer light dark ;;
    --top) _runlens_cli_offer all ;;
    -o | --output | --corrections) _filedir ;;
    --build)
        if [[ $cur == *=* ]]; then
            cur=${cur#*=}
            _filedir
        fi
        ;;
    --report | --builds | --baseline | --target | --module | --filter | --title) ;;
    --tie | --max-slowdown | --size | --scale) ;;
    *) return 1 ;;
    esac
    return 0
}

_runlens_cli() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split was_split
    _init_completion -s || return
    local command=${words[1]} commands='list summary table check chart slides symbol'
    if ((cword == 1)); then
        _runlens_cli_offer "$commands" --help --version
    elif _runlens_cli_offer_values "$command" "$prev"; then
        return
    elif [[ $cur == -* ]]; then
        _runlens_cli_offer_options "$command"
    elif [[ $command != symbol ]]; then
        _filedir
    fi
}

complete -F _runlens_cli runlens-cli
