package code

import "github.com/gregor-lang/gregor/diag"

// Mistakes in the characters of a .tetris file. docs/tetris.md lists these and
// the rest.
const (
	TetrisNotText        diag.Code = "T101"
	TetrisStrayCharacter diag.Code = "T102"
	TetrisBadNumber      diag.Code = "T103"
	TetrisBadName        diag.Code = "T104"
)

// Mistakes in its grammar.
const (
	TetrisUnexpected       diag.Code = "T201"
	TetrisBadSection       diag.Code = "T202"
	TetrisUnclosed         diag.Code = "T203"
	TetrisNeedsParentheses diag.Code = "T204"
	TetrisEmptyBody        diag.Code = "T205"
	TetrisNestedTooDeep    diag.Code = "T206"
)

// Mistakes in its meaning. Some show only when the program runs.
const (
	TetrisUnknownName     diag.Code = "T301"
	TetrisUnknownFunction diag.Code = "T302"
	TetrisTooEarly        diag.Code = "T303"
	TetrisBadArgument     diag.Code = "T304"
	TetrisBadSetting      diag.Code = "T305"
	TetrisTooManyLocals   diag.Code = "T306"
)

// Warnings about a .tetris file.
const (
	TetrisGrouping         diag.Code = "T401"
	TetrisNoEffect         diag.Code = "T402"
	TetrisUnused           diag.Code = "T403"
	TetrisRepeatedFunction diag.Code = "T404"
	TetrisLostAssignment   diag.Code = "T405"
	TetrisNoPieces         diag.Code = "T406"
)

// Errors of a running program.
const (
	TetrisDivisionByZero diag.Code = "T501"
	TetrisOverflow       diag.Code = "T502"
	TetrisWrongType      diag.Code = "T503"
	TetrisNoValue        diag.Code = "T504"
	TetrisRanTooLong     diag.Code = "T505"
	TetrisCallsTooDeep   diag.Code = "T506"
	TetrisPrintedTooMuch diag.Code = "T507"
)
