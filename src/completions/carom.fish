# fish completion for carom. The program answers from its own option tables.

function __carom_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    for line in ($words[1] complete $words[2..] "$current" 2>/dev/null)
        if test "$line" = /
            __fish_complete_directories "$current"
        else
            printf '%s\n' $line
        end
    end
end

complete -c carom -f -a '(__carom_complete)'
