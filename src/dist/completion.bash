# Completion of hakoiri(6) for bash.

# _hakoiri_levels PROGRAM WORD [OTHER...] offers levels, files and the other words. A set's members come after its colon.
_hakoiri_levels() {
    local names
    names=$("$1" list 2>/dev/null | sed 's/ .*//')
    [[ $2 == *:* ]] || names=$(sed 's/:.*/:/; /:/{p; s/://;}' <<<"$names" | sort -u)
    mapfile -t COMPREPLY < <(compgen -W "$names ${*:3}" -- "$2"; compgen -f -- "$2")
    # Bash replaces only what follows the last colon.
    [[ $2 == *:* && $COMP_WORDBREAKS == *:* ]] && COMPREPLY=("${COMPREPLY[@]#"${2%:*}:"}")
    return 0
}

_hakoiri() {
    local at=$COMP_CWORD word=${COMP_WORDS[COMP_CWORD]} words=
    # Bash cuts licao:2 into three words, so they are joined again.
    while ((at > 1)) && [[ $word == :* || ($word && ${COMP_WORDS[at - 1]} == :) ]]; do
        word=${COMP_WORDS[--at]}$word
    done
    local before=${COMP_WORDS[at - 1]}
    # Bash cuts --metric=s into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[at - 2]}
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
        _hakoiri_levels "$1" "$word"
        return
        ;;
    --time-limit | --threads | --depth | --steps | --title | --size | --moves | --seed | --count | --generate) compopt +o default 2>/dev/null ;;
    *)
        if [[ $word == -* ]]; then
            case ${COMP_WORDS[first]} in
            solve) words='--algorithm --heuristic --weight --no-visited --trace --frontier --log --metric --time-limit --threads --json --help' ;;
            tree) words='--depth --format --metric --time-limit --help' ;;
            draw) words='--what --output --algorithm --heuristic --weight --no-visited --depth --steps --blank --title --metric --time-limit --help' ;;
            analyze) words='--metric --time-limit --json --help' ;;
            check) words='--metric --time-limit --json --csv --help' ;;
            audit) words='--algorithm --heuristic --weight --metric --time-limit --json --csv --help' ;;
            wheels) words='--path --generate --seed --help' ;;
            generate) words='--like --count --kind --size --moves --metric --seed --time-limit --help' ;;
            convert | lesson | list) words='--help' ;;
            *) words='--help --version' ;;
            esac
            [[ ${COMP_WORDS[first]} =~ ^(solve|tree|draw|analyze|convert|check|audit|generate)$ ]] && words+=' --goal'
            words+=' --language'
        elif [[ $before == lesson ]]; then
            words='blind informed'
        elif ((at == first)) || [[ ${COMP_WORDS[first]} =~ ^(solve|tree|draw|analyze|convert|check|audit)$ ]]; then
            ((at == first)) && words='solve tree draw analyze convert check audit wheels generate lesson list help'
            _hakoiri_levels "$1" "$word" "$words"
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -o filenames -F _hakoiri hakoiri
