/** The formula language: its lexer, parser and syntax tree. */
package gpurisk.scenarios.formula;
