# Completion of hakoiri(6) for fish.
complete -c hakoiri -l help
complete -c hakoiri -l language -xa 'en pt-BR'
complete -c hakoiri -n '__fish_seen_subcommand_from solve tree draw analyze convert check audit generate' -l goal -xa 'gap-last gap-first spiral'
complete -c hakoiri -n __fish_use_subcommand -l version
complete -c hakoiri -n 'not __fish_seen_subcommand_from solve tree draw analyze convert check audit wheels generate lesson list' \
    -a 'solve tree draw analyze convert check audit wheels generate lesson list help'
complete -c hakoiri -n 'not __fish_seen_subcommand_from wheels generate lesson list' -a '(hakoiri list | string replace -r " .*" "")'
complete -c hakoiri -n '__fish_seen_subcommand_from solve draw' -l algorithm -xa 'bfs iddfs dfs greedy astar idastar quick'
complete -c hakoiri -n '__fish_seen_subcommand_from audit' -l algorithm -xa 'bfs ucs iddfs dfs greedy astar'
complete -c hakoiri -n '__fish_seen_subcommand_from solve' -l threads -x
complete -c hakoiri -n '__fish_seen_subcommand_from solve draw audit' -l heuristic -xa 'zero misplaced manhattan conflicts patterns blockers'
complete -c hakoiri -n '__fish_seen_subcommand_from solve draw audit' -l weight -x
complete -c hakoiri -n '__fish_seen_subcommand_from solve' -l log -r
complete -c hakoiri -n '__fish_seen_subcommand_from solve' -l no-visited -l trace -l frontier
complete -c hakoiri -n '__fish_seen_subcommand_from solve analyze check audit' -l json
complete -c hakoiri -n '__fish_seen_subcommand_from check audit' -l csv
complete -c hakoiri -n '__fish_seen_subcommand_from solve tree draw analyze check audit generate' -l metric -xa 'moves slides steps'
complete -c hakoiri -n '__fish_seen_subcommand_from solve tree draw analyze check audit generate' -l time-limit -x
complete -c hakoiri -n '__fish_seen_subcommand_from tree draw' -l depth -x
complete -c hakoiri -n '__fish_seen_subcommand_from tree' -l format -xa 'text dot'
complete -c hakoiri -n '__fish_seen_subcommand_from draw' -l what -xa 'board solution tree map'
complete -c hakoiri -n '__fish_seen_subcommand_from draw' -l output -r
complete -c hakoiri -n '__fish_seen_subcommand_from draw' -l steps -l title -x
complete -c hakoiri -n '__fish_seen_subcommand_from draw' -l no-visited -l blank
complete -c hakoiri -n '__fish_seen_subcommand_from lesson' -a 'blind informed'
complete -c hakoiri -n '__fish_seen_subcommand_from wheels' -l path
complete -c hakoiri -n '__fish_seen_subcommand_from wheels' -l generate -l seed -x
complete -c hakoiri -n '__fish_seen_subcommand_from generate' -l like -ra '(hakoiri list | string replace -r " .*" "")'
complete -c hakoiri -n '__fish_seen_subcommand_from generate' -l count -l size -l moves -l seed -x
complete -c hakoiri -n '__fish_seen_subcommand_from generate' -l kind -xa 'blocks traffic tiles'
