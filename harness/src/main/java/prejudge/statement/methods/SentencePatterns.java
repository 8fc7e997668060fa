package prejudge.statement.methods;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The table of the English that is understood. To teach a new wording, add a row.
 *
 * <p>The rows see a sentence in lower case, in which {@link Terms} has marked the values as {@code KIND{text}}:
 *
 * <ul>
 *   <li>N is a number, A an array of numbers, and E each element of such an array;
 *   <li>S is a string, L an array of strings, and R each element of such an array;
 *   <li>C is each character of a string, and P the character at one position;
 *   <li>K is a set of characters, G a set that was named in words, and W a string in quotes.
 * </ul>
 *
 * <p>There are three kinds of rows. In a pattern, {@code <SR>} matches a term of kind S or R and captures its text.
 *
 * <ul>
 *   <li>{@code %NAME = regex} is an abbreviation for later rows.
 *   <li>{@code regex -> text} replaces a phrase until nothing changes. These rows apply in order.
 *   <li>{@code regex => a ;; b} translates a whole clause. Each result is a constraint line, or, after {@code >}, a
 *       simpler clause. The first row whose clauses can all be translated is used.
 * </ul>
 */
final class SentencePatterns {
    private static final String TABLE = """
            %AND = (?:,? and |, )
            %OR = (?:,? (?:and/or|and|or) |, ?)
            %OF = (?:of|in|from)
            %T = [A-Z]\\{[^}]*}
            %X = (?:[-+*/^()\\d]| (?![a-hj-ln-z]|i[a-z])|(?<=\\d)[.e](?=[-\\d])|N\\{[^}]*}|\\bi\\b|(?:min|max)\\([^,()]+,[^,()]+\\))++
            %CONST = -?\\d(?:[-+*^ \\d]|(?<=\\d)e)*
            %ITEM = (?:element|value|number|integer|string|entry|entrie|item|int)
            %MARK1 = zero|one|dot|period|space|comma|dash|hyphen|minus|plus|asterisk|star|underscore|question mark
            %MARK = (?:%MARK1|colon|semicolon|hash|slash|backslash|apostrophe|exclamation (?:mark|point)|blank)
            %CMP = (?:<=|>=|<|>|!=|==?)

            # Verbs and words that add nothing
            \\s*\\.$ ->
            ,? \\((?:all )?quotes (?:are |added |included )?(?:only )?for clarity(?: only)?\\) ->
            ,? ?\\(?\\b(?:both )?inclusive(?:ly)?\\b\\)?(?!.*exclusive) ->
            ,? ?\\(?\\b(in|ex)clusive\\b\\)?(?:,(?= and))? -> ~$1
            \\b(?:must|shall|should|is guaranteed to)\\b -> will
            \\b(will|is|are) (?:each|all|both|always|also)\\b -> $1
            (?<=}) (?:each|all|both)(?= will| is| are| contain| have) ->
            (?<!not )\\b(?:both|each of) (?=[NASL]) ->
            \\bwill either be\\b -> will be
            \\b(?:will (?:not|never)|cannot) be\\b -> is not
            \\b(?:(?:will|does|do) (?:not|never)|cannot) (?:contain|have)(?: any)?\\b -> has no
            \\b(?:will )?(?:only )?(?:consists?|be composed|be made up) (?:only |entirely |solely )?of\\b -> has only
            \\b(?:will |may |can )?only (?:contains?|have)\\b|\\b(?:may|can) contain only\\b -> has only
            \\b(?:will )?(?:contains?|have)\\b -> has
            \\bonly (?:only|of)\\b -> only
            \\b(?:will be|are)\\b -> is
            \\b(?:will )?(?:appears?|occurs?)\\b -> appears
            \\b(?:will )?(?:starts?|begins?) with\\b -> starts with
            \\b(?:will equal|equals)\\b -> is equal to
            \\b(?:will|does) not equal\\b -> is not equal to
            (?<=elements|characters) each(?=$|,) ->
            \\bnumber of the\\b -> number of
            \\b(?:pairwise |mutually )?(?:different|unique)\\b|\\b(?:pairwise|mutually) distinct -> distinct
            \\bthe (?:exact same|same exact)\\b|\\bexactly the same\\b|\\ban equal\\b -> the same
            \\bevery\\b -> each
            \\b(upper|lower)[- ]case\\b -> $1case
            \\bnon-(?=[a-z]) -> non
            \\b([ij])(?:-|\\^|')?th\\b -> $1th
            \\s?\\((?:0|zero)-(?:based|indexed)(?: index| indices)?\\) ->

            # Numbers. A page that was copied as text shows 10^9 as 109, so such a bound is not trusted.
            (?<![\\d.^{a-z])10(?:9|1[2-8])(?![\\d.]) -> unclear
            (?<=between |and |exactly |least |most |than |minus |plus )zero\\b -> 0
            (?<=between |exactly |least |most |than |minus |plus |only )one\\b(?! of) -> 1
            (?<!no |any )\\btwo\\b -> 2
            \\bthree\\b -> 3
            \\bfour\\b -> 4
            \\bfive\\b -> 5
            \\bsix\\b -> 6
            \\bten\\b -> 10
            (?<=\\d) ?\\((?:i\\.e\\.,? |= ?)?%CONST\\)(?= and|,|\\.|$| [a-z]) ->
            (?<=\\d) \\((?:one|ten|a) (?:hundred |thousand |million |billion )*(?:thousand|million|billion)\\) ->
            (?<=\\d) = %CONST(?= and|$) ->
            (?<=[\\d}]),? minus (?=[\\dN]) -> -
            (?<=[\\d}]) plus (?=[\\dN]) -> +
            (?<=[\\d}]) times (?=[\\dN]|the) -> *
            \\b(?:less|smaller) than or equal to|\\bnot? (?:more|greater|larger) than -> at most
            \\b(?:greater|larger|more) than or equal to|\\bnot? (?:less|fewer|smaller) than -> at least
            \\b(?:will not|does not|doesn't|cannot) exceed -> is at most
            \\b(?:strictly )?(?:less|smaller|fewer) than -> below
            \\b(?:strictly )?(?:greater|larger|more) than -> above
            \\b(?:from|in the range(?: of| from)?) (\\S+) (?:to|through) -> between $1 and
            \\bis (?:an? )?(?:integer|int|long|number)s? (?=between) -> is~

            # Indexes
            %EACH = for (?:each|all|any) (?:valid |possible )?(?:index |indices |integer |value of |pair )?
            %RANGE = ,? between 0 and \\(?N\\{[^}]*} ?- ?(?:1|2(?=.*i ?\\+ ?1))\\)?
            %ALL = %EACH(?:i and j|i, ?j|\\(i, ?j\\)|i\\b)(?:%RANGE)?
            ^%ALL[,:]? |,? %ALL$ ->
            \\b(?:the )?([ij])th (element|character|letter)\\b -> $2 $1
            \\b(?:the )?first (element|character)\\b -> $1 0
            \\b(?:the )?second (element|character)\\b -> $1 1
            \\bthe (\\d)-th (element|character)\\b -> $2 $1
            \\b(?:the )?corresponding (?:element|value)\\b -> element i
            <A>\\[(i|i ?[-+] ?1|\\d+)] -> N{$1[$2]}
            <L>\\[([ij]|\\d+)] -> S{$1[$2]}
            <S>\\[([ij]|\\d+)] -> P{$1[$2]}
            \\belement (i|\\d+) %OF <A> -> N{$2[$1]}
            \\belement ([ij]|\\d+) %OF <L> -> S{$2[$1]}

            # Subjects. A number in an array of strings may be a part of an element, so it is not read as one.
            ^(?=.*L\\{)(.*?)(?<!ascii )\\b(?:integers?|numbers|number(?! of)|values?)\\b -> $1unclear
            \\b(?:the )?(?:number of (?:elements|strings|integers)|length|size) %OF <AL> -> N{$1.length}
            %ITEMS = (?:(?:each|all)(?: of)?(?: the)? %ITEMs?|^(?:the )?%ITEMs) %OF
            %ITEMS <A> -> E{$1}
            %ITEMS <L> -> R{$1}
            \\b(?:each row|all rows) %OF <L> -> R{$1}
            ([ER]\\{[^}]*}%AND)(?:%OF )?<A> -> $1E{$2}
            ([ER]\\{[^}]*}%AND)(?:%OF )?<L> -> $1R{$2}
            ^(?:the )?(?:number of characters|length) %OF <R> -> E{$1[i].length}
            \\b(?:the )?(?:number of characters|length) %OF <S> -> N{$1.length}
            \\b(?:the )?(?:total )?sum of (?:all )?(?:the )?(?:%ITEMs %OF )?<AE> -> N{sum($1)}
            (?:(?:each|all)(?: of)?(?: the)? (?:character|letter)s?|^(?:the )?characters) %OF <SLR> -> C{$1}
            (C\\{[^}]*}%AND)(?:%OF )?<SLR> -> $1C{$2}
            \\bcharacter ([ij]|\\d+) %OF <S> -> P{$2[$1]}
            \\bcharacter (\\d+) %OF <R> -> P{$2[i][$1]}
            (P\\{p\\d+(\\[i]\\[i])}%AND)<L> -> $1P{$3$2}

            # Words and spaces
            \\b(?:a )?(?:single[- ])?space[- ](?:separated|delimited) list of -> a word list of
            \\bleading (?:or|and|nor) trailing (?:spaces|whitespace) -> outer-blanks
            \\b(?:2 (?:or more )?)?(?:consecutive|adjacent|double) spaces -> double-blanks
            \\b(?:exactly 1|a single) space between (?:each (?:word|pair of words)|words) -> single-blanks
            \\b(lowercase|uppercase) words\\b((?: \\([^()]*\\))?) -> words of $1 letters$2

            # Sets of characters
            K\\{(c\\d+)} ?(?:-|to|through|\\.\\.\\.?) ?K\\{(c\\d+)} -> K{$1-$2}
            \\bbetween K\\{(c\\d+)} and K\\{(c\\d+)} -> K{$1-$2}
            <K> \\((?:an? |the )?(?:digit |uppercase |lowercase |letter )*(?:%MARK|[a-z]|N\\{v\\d+})s?\\) -> K{$1}
            %LETTERS = (?:english |latin )?(?:letter|character)s?(?: of the english alphabet)?
            \\b(?:upper(?:case|-)? (?:and|or) lowercase|lower(?:case|-)? (?:and|or) uppercase) %LETTERS -> letters
            \\b(?:english )?lowercase %LETTERS -> G{c97-c122}
            \\b(?:english )?(?:uppercase|capital) %LETTERS -> G{c65-c90}
            (?<!no |each )\\b(?:english )?letters?\\b -> G{c65-c90c97-c122}
            \\bnonzero digits?\\b -> G{c49-c57}
            (?<!no |each )\\b(?:decimal )?digits?\\b -> G{c48-c57}
            \\bspaces?(?: characters?)?\\b -> G{c32}
            \\b(?:an?|the) (?=[GK]) ->
            \\b(?:(?:an?|the) )?(?:uppercase|lowercase|capital|characters?|symbols?):? (?=K) ->
            \\b(?:either|one of(?: the following(?: characters)?)?|the following characters):? (?=[GKW\\d-]) ->
            \\b(?:characters )?(?:from|contained in|in) (?:the string )?<W> -> K{$1}
            \\b(?:the )?characters <W>$ -> K{$1}
            \\b(?:(?:an?|the) )?%MARK(?:e?s)?(?: signs?| characters?)? \\(<K>\\) -> K{$1}
            G\\{[^}]*} <K> -> K{$1}
            <K>%OR<K> -> K{$1$2}
            G\\{[^}]*}(?: characters)? \\(<K>\\) -> K{$1}
            <G> -> K{$1}
            <K> (?:characters?|symbols?)\\b -> K{$1}
            <K>%OR<K> -> K{$1$2}
            \\bhas (?:only )?<K> only\\b -> has only K{$1}
            <W>%OR<W> -> W{$1", "$2}

            # Numbers
            %IS = (?:is|has a value)
            <NE> %IS between (%X)~in and (%X)~ex => $2 <= $1 < $3
            <NE> %IS between (%X) and (%X)~ex => $2 < $1 < $3
            <NE> %IS strictly between (%X) and (%X) => $2 < $1 < $3
            <NE> %IS between (%X)~ex and (%X) => $2 < $1 <= $3
            <NE> %IS between (%X) and (%X) => $2 <= $1 <= $3
            <NE> is at least (%X) => $1 >= $2
            <NE> is at most (%X) => $1 <= $2
            <NE> is above (%X) => $1 > $2
            <NE> is below (%X) => $1 < $2
            <NE> is (?:not(?: equal to| the same as)?|distinct from) (%X) => $1 != $2
            <NE> is (?:exactly |equal to |the same as )?(%X) => $1 == $2
            <NE> is (?:an? )?positive(?: integer)? => $1 > 0
            <NE> is (?:an? )?nonnegative(?: integer)? => $1 >= 0
            <NE> is nonzero => $1 != 0
            <NE> is (?:an )?even(?: number| integer)? => $1 % 2 == 0
            <NE> is (?:an )?odd(?: number| integer)? => $1 % 2 != 0
            <NE> is (?:divisible by|a multiple of) (%X) => $1 % ($2) == 0
            <NE> is (?:an? )?(even|odd)(?: number| integer)? (between .*) => > N{$1} is $2 ;; > N{$1} is $3
            <NE> is ((?:-?\\d+, )*-?\\d+),? or (-?\\d+) => $1 in {$2, $3}
            <N> and <N> is (?:distinct|not equal|not the same) => $1 != $2
            <N>, <N>,? and <N> is distinct => $1 != $2 ;; $1 != $3 ;; $2 != $3
            (%X(?:%CMP%X)+) => $1
            <N> (is .*?),? with(?: no|out) (?:extra )?leading zeroe?s => > N{$1} $2
            \\(<N> ?([-+*]) ?<N>\\) (is .*) => > N{$1 $2 $3} $4
            <AE> (?:will )?(?:sums?|adds?)(?: up)? to (%X) => sum($1) == $2
            (?:the )?product of <N> and <N> (is .*) => > N{$1 * $2} $3
            (?:the )?sum of <N> and <N> (is .*) => > N{$1 + $2} $3
            <N> ?([-+*]) ?<N> (.*) => > N{$1 $2 $3} $4

            # Sizes
            %SAME = (?:has|is(?: of)?) (?:the same|equal) (?:length|size|number of
            %SAMECOUNT = %SAME elements)s?
            %SAMEWIDTH = %SAME characters)s?
            <AL> has (?:an )?(even|odd) number of elements => > N{$1.length} is $2
            <S> has an (even|odd) number of characters => > N{$1.length} is $2
            <AL> has (?:only )?(.+) (?:elements?|strings?) => > N{$1.length} is $2
            <A> has (.+) (?:integers|numbers|values) => > N{$1.length} is $2
            <S> (?:has(?: only)?|is) (.+) characters?(?: long| in length)? => > N{$1.length} is $2
            <R> (?:has(?: only)?|is) (.+) characters?(?: long| in length)? => > N{$1[i].length} is $2
            <ALS> (?:has|is of) (?:a )?(?:length|size) (?:of )?(.+) => > N{$1.length} is $2
            <R> (?:has|is of) (?:a )?length (?:of )?(.+) => > N{$1[i].length} is $2
            <AL> %SAMECOUNT as <AL>(?: has| does)? => $1.length == $2.length
            <AL> has (?:exactly )?as many elements as <AL> => $1.length == $2.length
            <AL>%AND<AL> %SAMECOUNT => $1.length == $2.length
            <AL>, ([AL]\\{([^}]*)}%AND.* %SAMECOUNT) => $1.length == $3.length ;; > $2
            ([AL]\\{[^}]*}) (%SAMECOUNT as) (%T)%AND(%T.*) => > $1 $2 $3 ;; > $1 $2 $4
            ((%T).* %SAMECOUNT),? \\(?(between [^()]*)\\)? => > $1 ;; > $2 has $3 elements
            <S> %SAMEWIDTH as <S> => $1.length == $2.length
            <S>%AND<S> %SAMEWIDTH => $1.length == $2.length
            <S>, (S\\{([^}]*)}%AND.* %SAMEWIDTH) => $1.length == $3.length ;; > $2
            <S> %SAMEWIDTH as (?:there is elements %OF <AL>|N\\{(p\\d+)\\.length}) => $1.length == $2$3.length
            <AL> %SAMECOUNT as (?:there is characters %OF <S>|N\\{(s\\d+)\\.length}) => $1.length == $2$3.length
            <R> %SAMEWIDTH => $1 is rectangular
            <R> %SAMEWIDTH as (?:there is elements %OF <AL>|N\\{(p\\d+)\\.length}) => $1[i].length == $2$3.length
            <R> %SAMEWIDTH as <S> => $1[i].length == $2.length
            <R> and <R> %SAMEWIDTH => $1 is rectangular ;; $2[i].length == $1[0].length
            %BOUNDS = ,? (?:and this (?:length|number) is )?\\(?(between [^()]*?)(?: characters)?\\)?
            ((R\\{[^}]*}) %SAMEWIDTH)%BOUNDS => > $1 ;; > $2 has $3 characters

            # Distinct and sorted values
            %REPEATED = (?:duplicates|(?:duplicated?|repeated|2 equal|2 identical)
            <AL> has no %REPEATED %ITEMs) => $1 is distinct
            there is no %REPEATED %ITEMs) in <AL> => $1 is distinct
            <AL> has (?:only )?distinct %ITEMs => $1 is distinct
            <ER> is distinct => $1 is distinct
            no two %ITEMs %OF <AL> is (?:equal|the same|identical) => $1 is distinct
            no %ITEM appears (?:above once|twice) in <AL> => $1 is distinct
            no %ITEM %OF <AL> appears (?:above once|twice) => $1 is distinct
            <S> has no %REPEATED characters) => $1 is distinct
            there is no %REPEATED characters) in <S> => $1 is distinct
            no (?:letter|character) appears above once in <S> => $1 is distinct
            C\\{(s\\d+)} is distinct => $1 is distinct
            no two characters %OF <S> is (?:equal|the same) => $1 is distinct
            %PAIRS = (?:all|each|the) (?:the )?(?:ordered )?(?:pair|point|location|position|cell)s?
            %PAIR = \\(?N\\{(p\\d+)\\[i]}, ?N\\{(p\\d+)\\[i]}\\)?
            %PAIRS %PAIR is distinct => ($1, $2) is distinct
            %POINTS = points (?:described|represented|defined|given) by <A> and <A>
            (?:all|the) %POINTS is distinct => ($1, $2) is distinct
            no two %POINTS is (?:equal|the same) => ($1, $2) is distinct
            no two (?:consecutive|adjacent) elements %OF <A> is (?:equal|the same) => $1[i] != $1[i+1]
            %INORDER = is (?:sorted |given |listed )?in (?:a )?
            <AE> (?:%INORDER|is )strictly (?:ascending|increasing)(?: order)? => $1 is increasing
            <AE> (?:%INORDER|is )strictly (?:descending|decreasing)(?: order)? => $1 is decreasing
            <AE> (?:%INORDER|is )non(?:descending|decreasing)(?: order)? => $1 is sorted
            <AE> (?:%INORDER|is )non(?:ascending|increasing)(?: order)? => $1 is non-increasing
            %PERMUTATION = (?:is|has) a permutation of (?:the )?(?:numbers |integers )?
            <A> %PERMUTATIONbetween ([01]) and (%X) => $1 is a permutation from $2 ;; $1.length == $3 + 1 - $2

            # Characters
            %WHOLE = [SL]\\{([ps]\\d+)}
            %ONE = K\\{(c\\d+)}
            %CODES = between (3[2-9]|[4-9]\\d) and ([4-9]\\d|1[01]\\d|12[0-6])
            (?:<C> is|<SLR> has only) <K> => $1$2 matches [$3]*
            <SR> is a string (?:of|containing only|consisting (?:only )?of) <K> => $1 matches [$2]*
            (?:<C> has|<SLR> has only characters with) (?:an )?ascii (?:value|code)s? %CODES => $1$2 matches [c$3-c$4]*
            (?:<SLR> has no|<C> is not) <K> => $1$2 matches [^$3]*
            %LENGTH = (between .+|(?:exactly )?(?:[2-9]|\\d\\d+|N\\{[^}]*}))
            ([SR]\\{[^}]*}) has (?:only )?%LENGTH (K\\{[^}]*-[^}]*}) => > $1 has $2 characters ;; > $1 has only $3
            <SR> is <W> => $1 in {"$2"}
            <SR> is K\\{((?:c\\d+)+)} => $1 matches [$2]
            %WHOLE has (.+?) (?:occurrences? of )?%ONE => > N{count($1, '$3')} is $2
            ([SL]\\{[^}]*}) (has .+? K\\{c\\d+})%AND((?:exactly|at|between) .+) => > $1 $2 ;; > $1 has $3
            there is (.+?) (?:occurrences? of )?%ONE in %WHOLE => > N{count($3, '$2')} is $1
            ((?:exactly|at least|at most) \\d+) characters? %OF %WHOLE is %ONE => > N{count($2, '$3')} is $1
            %ONE appears (exactly|at least|at most) once in %WHOLE => > N{count($3, '$1')} is $2 1
            <SR> has at least 1 K\\{(c\\d+|(?:c\\d+-c\\d+)+)} => $1 matches .*[$2].*
            <P> is (?:equal to )?%ONE => $1 == '$2'
            <P> is not %ONE => $1 != '$2'
            (?:P\\{(s\\d+)\\[0]} is|<SR> starts with) <K> => $1$2 matches [$3].*
            P\\{(p\\d+)\\[i]\\[0]} is <K> => $1 matches [$2].*
            %MIRROR = P\\{(p\\d+)\\[([ij])]\\[(?!\\2)([ij])]}
            %MIRROR (?:is equal to|is the same as|is|==?) P\\{\\1\\[\\3]\\[\\2]} => $1 is symmetric
            %MIRROR and P\\{\\1\\[\\3]\\[\\2]} is (?:equal|the same) => $1 is symmetric
            <L> is symmetric => $1 is symmetric

            # Words
            <SLR> (?:has|is) a word list of words of <K> => $1 matches [$2]+( [$2]+)*
            %WORD = each word %OF <SLR> (?:is|has) between ([1-9]\\d?) and (\\d\\d?) characters(?: long| in length)?
            %WORD => $1 matches ( *[^ ]{$2,$3}( +[^ ]{$2,$3})*)? *
            no word appears above once in <SL> => words($1) is distinct
            (?:all|the) words %OF <SL> is distinct => words($1) is distinct
            (?:<SLR> has no outer-blanks|there is no outer-blanks in <SLR>) => $1$2 matches ([^ ](.*[^ ])?)?
            (?:<SLR> has no double-blanks|there is no double-blanks in <SLR>) => $1$2 matches [^ ]*( [^ ]+)* ?
            there is single-blanks in <SLR> => $1 matches ( *[^ ]+( [^ ]+)*)? *

            # Several subjects, unless the sentence may be about all of them together
            %SEPARATE = (?:is|has) (?!.*(?:same|distinct|duplicate|repeated|equal|exactly 1 K|least 1 K)).*
            (%T)%AND(%T(?:%AND%T)*) (%SEPARATE) => > $1 $3 ;; > $2 $3
            (%T)%AND(%T(?:%AND%T)*) (%SAMECOUNT as %T) => > $1 $3 ;; > $2 $3
            """;

    private static final Pattern ROW = Pattern.compile("(.+?) (->|=>|(?<=^%\\w{1,20} )=)(?: (.*))?");
    private static final Pattern TERM = Pattern.compile("<([A-Z]+)>");
    private static final Pattern ABBREVIATION = Pattern.compile("%[A-Z]+\\d?");

    static final List<Row> PHRASES = rows("->");
    static final List<Row> CLAUSES = rows("=>");

    /** {@code result} refers to the groups of the pattern. A {@code ~} at its end stands for a space. */
    record Row(Pattern pattern, String result) {}

    private SentencePatterns() {}

    /** Whether a parameter with this name could also be an ordinary word of a sentence. */
    static boolean hasWord(String name) {
        return TABLE.contains(name.replaceFirst("(?<=...)s$", ""));
    }

    private static List<Row> rows(String arrow) {
        Map<String, String> abbreviations = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        TABLE.lines().filter(line -> !line.isEmpty() && !line.startsWith("#")).forEach(line -> {
            Matcher row = ROW.matcher(line);
            if (!row.matches()) {
                throw new IllegalStateException("not a row: " + line);
            }
            String result = Objects.requireNonNullElse(row.group(3), "");
            if (row.group(2).equals("=")) {
                abbreviations.put(row.group(1), expand(result, abbreviations));
            } else if (row.group(2).equals(arrow)) {
                rows.add(new Row(Pattern.compile(expand(row.group(1), abbreviations)), result.replaceFirst("~$", " ")));
            }
        });
        return List.copyOf(rows);
    }

    private static String expand(String regex, Map<String, String> abbreviations) {
        return ABBREVIATION
                .matcher(TERM.matcher(regex).replaceAll("[$1]\\\\{([^}]*)}"))
                .replaceAll(name -> Matcher.quoteReplacement(
                        Objects.requireNonNull(abbreviations.get(name.group()), name.group())));
    }
}
