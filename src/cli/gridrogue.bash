# bash completion for gridrogue, made by "gridrogue completion".

_gridrogue()
{
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}
    local words= options= keywords= files=yes

    # bash makes three words of --option=value.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD-2]}
    fi

    case ${COMP_WORDS[1]} in
    check) options='--walls --seed --solution --strict --help' keywords='' ;;
    show) options='--walls --seed --help' keywords='' ;;
    convert) options='--walls --help' keywords='' ;;
    generate) options='--seed --size --help' keywords='rooms caves maze halls town cavern' files= ;;
    path) options='--from --to --moves --walls --field --queries --seed --help' keywords='' ;;
    walk) options='--from --to --moves --walls --trace --map --explore --seed --help' keywords='' ;;
    rooms) options='--at --walls --queries --seed --help' keywords='' ;;
    watch) options='--from --to --moves --walls --seed --help' keywords='wave walk explore rooms' ;;
    simulate) options='--walls --bot --family --games --seed --help' keywords='' ;;
    replay) options='--verify --help' keywords='' ;;
    scores) options='--help' keywords='' files= ;;
    completion) options='--help' keywords='' files= ;;
    *) options='--walls --seed --text --new --save --reload --help' keywords='' ;;
    esac
    if ((COMP_CWORD == 1)); then
        options+=' --version' files=yes words='play check show convert generate path walk rooms watch simulate replay scores completion'
    elif ((COMP_CWORD == 2)) && [[ $keywords ]]; then
        words=$keywords files=
    fi
    if [[ $word == -* ]]; then
        words=$options files=
    fi

    case $before in
    --from) words='' files= ;;
    --to) words='' files= ;;
    --at) words='' files= ;;
    --moves) words='4 8 8cut hex octile' files= ;;
    --walls) words='' files= ;;
    --queries) words='' files=yes ;;
    --bot) words='careful careless brawler diver' files= ;;
    --family) words='' files= ;;
    --games) words='' files= ;;
    --seed) words='' files= ;;
    --size) words='' files= ;;
    --save) words='' files=yes ;;
    esac

    COMPREPLY=($(compgen -W "$words" -- "$word"))
    if [[ $files && ${#COMPREPLY[@]} == 0 ]]; then
        compopt -o default 2>/dev/null
    fi
    return 0
}

complete -F _gridrogue gridrogue
