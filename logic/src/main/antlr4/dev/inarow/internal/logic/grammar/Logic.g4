// Statements of predicate logic, in ASCII, Unicode or LaTeX, or any mixture. docs/logic.md describes the language.
grammar Logic;

// StatementSplitter gives these types to a comma between two variables, and to the name Moves where it opens a range.
tokens { NEXT_VARIABLE, MOVES }

@lexer::members {
    /** In LaTeX, & aligns and ~ is a space. Elsewhere they are "and" and "not". */
    public boolean latex;

    private int openTexts;
}

statement   : (head+=NAME (LEFT head+=(NAME | CELL) (COMMA head+=(NAME | CELL | ELLIPSIS))* RIGHT)? DEFINE)? formula EOF;

// The loops are greedy, and so a quantifier's scope runs as far right as it can.
formula     : implication (IFF implication)*;
implication : disjunction (IMPLIES disjunction)*;
disjunction : conjunction (OR conjunction)*;
conjunction : unary (AND unary)*;

unary
    : NOT unary                                                                       # negation
    | (ELLIPSIS COMMA?)? kind=(EXISTS | FORALL | NONE) binder (NEXT_VARIABLE binder | skipped binder)*
      (COLON | STOP | COMMA)? formula                                                 # quantified
    | (LEFT formula RIGHT | '[' formula ']' | OPEN formula CLOSE)                     # bracketed
    | value=(TRUE | FALSE)                                                            # truth
    | word=(ELLIPSIS | LABEL)                                                         # placeholder
    | left=term (relation=(EQUAL | UNEQUAL | LESS | AT_MOST | GREATER | AT_LEAST | IN | NOT_IN) right=term)? # atom
    ;

skipped     : COMMA? ELLIPSIS COMMA?;
binder      : variable=(NAME | CELL) (IN (range=MOVES LEFT argument RIGHT | range=(NAME | CELL)))?;
term        : word=NAME (LEFT argument (COMMA term | skipped term?)* RIGHT)? | word=(CELL | NUMBER);
argument    : term | ELLIPSIS;

LEFT     : '(';
RIGHT    : ')';
LEFT_SQUARE  : '[';
RIGHT_SQUARE : ']';
COMMA    : ',';
COLON    : ':';
STOP     : '.';
SEMICOLON: ';';
EXISTS   : [eE] 'xists' | 'EXISTS' | '\u2203' | '\\exists' | '\\exist';
FORALL   : [fF] 'or' ' '? [aA] 'll' | 'FORALL' | '\u2200' | '\\forall';
NONE     : '\u2204' | '\\nexists';
NOT      : [nN] 'ot' | 'NOT' | '!' | '\u00AC' | '\\neg' | '\\lnot' | '\\sim' | '\\not' | '~' {!latex}?;
AND      : [aA] 'nd' | 'AND' | '/\\' | '\u2227' | '\\wedge' | '\\land' | '\\&' | ('&&' | '&') {!latex}?;
OR       : [oO] 'r' | 'OR' | '\\/' | '||' | '|' | '\u2228' | '\\vee' | '\\lor';
IMPLIES  : 'implies' | '->' | '-->' | '=>' | '==>' | [\u2192\u21D2\u27F6\u27F9] | '\\to' | '\\implies'
         | '\\' ([rR] | [lL] 'ongr') 'ightarrow';
IFF      : 'iff' | '<->' | '<=>' | [\u2194\u21D4\u27F7\u27FA\u2261] | '\\iff' | '\\equiv'
         | '\\' ([lL] 'ong')? [lL] 'eftrightarrow';
IN       : 'in' | '\u2208' | '\\in';
NOT_IN   : '\u2209' | '\\notin';
TRUE     : [tT] 'rue' | '\u22A4' | '\\top';
FALSE    : [fF] 'alse' | '\u22A5' | '\\bot';
DEFINE   : ':=' | [\u2254\u225C\u225D] | '\\coloneqq' | '\\triangleq' | ':' IFF;
EQUAL    : '=' | '==';
UNEQUAL  : '!=' | '<>' | '\u2260' | '\\ne' | '\\neq' | '\\not=';
LESS     : '<' | '\\lt';
AT_MOST  : '<=' | '\u2264' | '\\le' | '\\leq';
GREATER  : '>' | '\\gt';
AT_LEAST : '>=' | '\u2265' | '\\ge' | '\\geq';
ELLIPSIS : '...' '.'* | '. . .' | [\u2026\u22EF] | [\u00B7\u22C5] ' '? [\u00B7\u22C5] ' '? [\u00B7\u22C5]
         | '\\' ([lc]? 'dots' | 'dots' [bcimo] | ('text' | 'math') 'ellipsis') '{}'?;

// A label that is not one word in brackets, such as (2a) or (1.3).
LABEL    : '(' [0-9]+ ('.' [0-9]+)* ('.'? [a-z]+ | '.' [0-9]+) ')';
CELL     : [a-z]+ [0-9]+ ('.' [0-9]+)*;
NUMBER   : [0-9]+;
NAME     : ([a-zA-Z\u2113] | '\\ell' | FONT [a-zA-Z]+ '}' SUBSCRIPT) ([a-zA-Z0-9'\u2032\u2080-\u2089] | SUBSCRIPT)*;

TEXT_OPEN  : FONT {openTexts++;} -> skip;
TEXT_CLOSE : '}' {openTexts > 0}? {openTexts--;} -> skip;
OPEN       : '{' | '\\{';
CLOSE      : '}' | '\\}';

COMMENT  : ('#' | '%' | '//') ~[\r\n]* -> skip;
SPACE    : [\p{White_Space}\u001A\u200B-\u200F\u2060\u2061\uFEFF]+ -> skip;
LAYOUT   : ( [$`&~] | '\\' [\\,;:! ()[\]\n] | '\\' 'q'? 'quad' | '\\colon' | '\\left' '.'? | '\\right' '.'?
           | '\\' [bB] 'ig' 'g'? [lr]? | '\\displaystyle' | '\\nonumber' | '\\newline'
           | '\\' ('begin' | 'end') '{' [a-z]+ '*'? '}' ) -> skip;
DOCUMENT : ( '\\' ('documentclass' | 'usepackage' | 'label' | 'sub'* 'section' '*'?) OPTIONS? '{' ~[{}\r\n]* '}'
           | '\\begin{enumerate}' OPTIONS | '\\item' | '\\noindent' | '\\par' ) -> skip;

// Longer than any command that it begins with, so that \infty is not read as \in.
COMMAND  : '\\' [a-zA-Z]+;
STRAY    : .;

fragment OPTIONS   : '[' ~[[\]\r\n]* ']';
fragment FONT      : '\\' ('text' ('rm' | 'it' | 'bf' | 'sf' | 'tt' | 'sc')? | 'math' ('rm' | 'it' | 'bf' | 'sf' | 'tt') | 'operatorname' | 'mbox') ' '* '{';
fragment SUBSCRIPT : '\\'? '_' ([a-zA-Z0-9] | FONT [a-zA-Z0-9]+ '}' | '{' ([a-zA-Z0-9 ] | '\\'? '_' | FONT [a-zA-Z0-9]+ '}')+ '}');
