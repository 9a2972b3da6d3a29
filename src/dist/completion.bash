# Completion of hakoiri(6) for bash.
_hakoiri() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words=
    # Bash cuts --metric=s into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    local first=1
    if [[ ${COMP_WORDS[1]} == --language ]]; then
        [[ ${COMP_WORDS[2]} == = ]] && first=4 || first=3
    fi
    # An option with a fixed list of values takes no file.
    [[ $before =~ ^--(language|goal|algorithm|heuristic|metric|format|what|kind)$ ]] && compopt +o default 2>/dev/null
    case $before in
    --language) words='en pt-BR' ;;
    --goal) words='gap-last gap-first spiral' ;;
    --algorithm)
        words='bfs iddfs dfs greedy astar idastar quick'
        [[ ${COMP_WORDS[first]} == audit ]] && words='bfs ucs iddfs dfs greedy astar'
        ;;
    --heuristic) words='zero misplaced manhattan conflicts patterns blockers' ;;
    --metric) words='moves slides steps' ;;
    --format) words='text dot' ;;
    --what) words='board solution tree map' ;;
    --kind) words='blocks traffic tiles' ;;
    --output | --log) ;;
    --like)
        words=$("$1" list 2>/dev/null | sed 's/[ :].*//' | uniq)
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word"; compgen -f -- "$word")
        return
        ;;
    --time-limit | --threads | --depth | --steps | --size | --moves | --seed | --count | --generate) compopt +o default 2>/dev/null ;;
    *)
        if [[ $word == -* ]]; then
            case ${COMP_WORDS[first]} in
            solve) words='--algorithm --heuristic --weight --no-visited --trace --frontier --log --metric --time-limit --threads --json --help' ;;
            tree) words='--depth --format --metric --time-limit --help' ;;
            draw) words='--what --output --algorithm --heuristic --weight --no-visited --depth --steps --blank --metric --time-limit --help' ;;
            analyze) words='--metric --time-limit --json --help' ;;
            check) words='--metric --time-limit --json --csv --help' ;;
            audit) words='--algorithm --heuristic --weight --metric --time-limit --json --csv --help' ;;
            wheels) words='--path --generate --seed --help' ;;
            generate) words='--like --count --kind --size --moves --metric --seed --time-limit --help' ;;
            convert | list) words='--help' ;;
            *) words='--help --version' ;;
            esac
            [[ ${COMP_WORDS[first]} =~ ^(solve|tree|draw|analyze|convert|check|audit|generate)$ ]] && words+=' --goal'
            words+=' --language'
        elif ((COMP_CWORD == first)) || [[ ${COMP_WORDS[first]} =~ ^(solve|tree|draw|analyze|convert|check|audit)$ ]]; then
            words=$("$1" list 2>/dev/null | sed 's/[ :].*//' | uniq)
            ((COMP_CWORD == first)) && words+=' solve tree draw analyze convert check audit wheels generate list help'
            mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word"; compgen -f -- "$word")
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -o filenames -F _hakoiri hakoiri
