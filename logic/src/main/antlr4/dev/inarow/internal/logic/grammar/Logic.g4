// Statements of predicate logic, in ASCII, Unicode or LaTeX, or any mixture. docs/logic.md describes the language.
grammar Logic;

@parser::members {
    private boolean isVariable(int ahead) {
        return _input.LT(ahead).getText().matches("(?!Ply$)[PM].*");
    }
}

@lexer::members {
    /** In LaTeX, & aligns and ~ is a space. Elsewhere they are "and" and "not". */
    public boolean latex;

    private int openTexts;
}

script      : (statement | ';' | '.')* EOF;
statement   : definition | formula;
definition  : name=NAME ('(' parameters+=NAME (',' parameters+=NAME)* ')')? DEFINE formula;

// The loops are greedy, and so a quantifier's scope runs as far right as it can.
formula     : implication (IFF implication)*;
implication : disjunction (IMPLIES disjunction)*;
disjunction : conjunction (OR conjunction)*;
conjunction : unary (AND unary)*;

unary
    : NOT unary                                                                       # negation
    | kind=(EXISTS | FORALL | NONE) binder ({isVariable(2)}? ',' binder)* (':' | '.' | ',')? formula # quantified
    | ('(' formula ')' | '[' formula ']' | OPEN formula CLOSE)                        # bracketed
    | value=(TRUE | FALSE)                                                            # truth
    | left=term (relation=(EQUAL | UNEQUAL | LESS | AT_MOST | GREATER | AT_LEAST) right=term)? # atom
    ;

binder      : NAME (IN range=term)?;
term        : word=NAME ('(' term (',' term)* ')')? | word=(CELL | NUMBER);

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
TRUE     : [tT] 'rue' | '\u22A4' | '\\top';
FALSE    : [fF] 'alse' | '\u22A5' | '\\bot';
DEFINE   : ':=' | '\u2254' | '\\coloneqq';
EQUAL    : '=' | '==';
UNEQUAL  : '!=' | '<>' | '\u2260' | '\\ne' | '\\neq' | '\\not=';
LESS     : '<' | '\\lt';
AT_MOST  : '<=' | '\u2264' | '\\le' | '\\leq';
GREATER  : '>' | '\\gt';
AT_LEAST : '>=' | '\u2265' | '\\ge' | '\\geq';
ELLIPSIS : '...' | [\u2026\u22EF] | '\\' [lc]? 'dots';

CELL     : [a-z]+ [0-9]+ ('.' [0-9]+)*;
NUMBER   : [0-9]+;
NAME     : ([a-zA-Z] | FONT [a-zA-Z]+ '}' SUBSCRIPT) ([a-zA-Z0-9'\u2032\u2080-\u2089] | SUBSCRIPT)*;

TEXT_OPEN  : FONT {openTexts++;} -> skip;
TEXT_CLOSE : '}' {openTexts > 0}? {openTexts--;} -> skip;
OPEN       : '{' | '\\{';
CLOSE      : '}' | '\\}';

COMMENT  : ('#' | '%' | '//') ~[\r\n]* -> skip;
SPACE    : [\p{White_Space}\u001A\u200B-\u200F\u2060\u2061\uFEFF]+ -> skip;
LAYOUT   : ( [$`&~] | '\\' [\\,;:! ()[\]\n] | '\\' 'q'? 'quad' | '\\colon' | '\\left' '.'? | '\\right' '.'?
           | '\\' [bB] 'ig' 'g'? [lr]? | '\\displaystyle' | '\\nonumber' | '\\newline'
           | '\\' ('begin' | 'end') '{' [a-z]+ '*'? '}' ) -> skip;

// Longer than any command that it begins with, so that \infty is not read as \in.
COMMAND  : '\\' [a-zA-Z]+;
STRAY    : .;

fragment FONT      : '\\' ('text' ('rm' | 'it' | 'bf' | 'sf' | 'tt' | 'sc')? | 'math' ('rm' | 'it' | 'bf' | 'sf' | 'tt') | 'operatorname' | 'mbox') ' '* '{';
fragment SUBSCRIPT : '\\'? '_' ([a-zA-Z0-9] | FONT [a-zA-Z0-9]+ '}' | '{' ([a-zA-Z0-9 ] | '\\'? '_' | FONT [a-zA-Z0-9]+ '}')+ '}');
