package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;
import gpurisk.problems.Code;
import java.util.function.UnaryOperator;

/**
 * Why a term that a model supplies may mislead: its question has several answers, of which it gives
 * one.
 *
 * @param when 1 in the trials where that is so
 * @param warning words the warning, given the share of such trials as text
 */
public record Ambiguity(Code code, Expr when, UnaryOperator<String> warning) {}
