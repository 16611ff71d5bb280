# bash completion for carom. The program answers from its own option tables.
# shellcheck shell=bash

_carom() {
    local -a words
    local typed=${COMP_LINE:0:COMP_POINT} line
    # COMP_WORDS is broken at each "=", so the line is split again, at spaces only.
    read -ra words <<<"$typed"
    [[ $typed == *[[:space:]] ]] && words+=("")
    local current=${words[${#words[@]} - 1]} broken_off=
    [[ $current == *=* && $COMP_WORDBREAKS == *=* ]] && broken_off=${current%=*}=

    COMPREPLY=()
    while IFS=$'\t' read -r line _; do
        if [[ $line == / ]]; then
            compopt -o dirnames 2>/dev/null
        else
            [[ $line == *= ]] && compopt -o nospace 2>/dev/null
            COMPREPLY+=("${line#"$broken_off"}")
        fi
    done < <("$1" complete "${words[@]:1}" 2>/dev/null)
}

complete -F _carom carom
