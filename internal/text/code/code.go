// Package code numbers the kinds of mistake. A code is never renumbered or
// reused. docs/diagnostics.md lists them.
package code

import "github.com/gregor-lang/gregor/diag"

// Mistakes in the characters of a .gregor file.
const (
	NotText        diag.Code = "G101"
	NotUTF8        diag.Code = "G102"
	StrayCharacter diag.Code = "G103"
	WrongSymbol    diag.Code = "G104"
	WrongQuotes    diag.Code = "G105"
	UnclosedString diag.Code = "G106"
	ForeignComment diag.Code = "G107"
)

// Mistakes in its grammar.
const (
	Unexpected    diag.Code = "G201"
	MissingColon  diag.Code = "G202"
	MissingComma  diag.Code = "G203"
	MissingOpener diag.Code = "G204"
	MissingCloser diag.Code = "G205"
	WrongBracket  diag.Code = "G206"
	ExtraSymbol   diag.Code = "G207"
	MissingValue  diag.Code = "G208"
	MissingName   diag.Code = "G209"
	SpaceInName   diag.Code = "G210"
	BadCondition  diag.Code = "G211"
	NestedTooDeep diag.Code = "G212"

	BadExpression    diag.Code = "G213"
	BadAssignment    diag.Code = "G214"
	ForeignStatement diag.Code = "G215"
	Misplaced        diag.Code = "G216"
	BadTemplate      diag.Code = "G217"
)

// Mistakes in its meaning.
const (
	UnknownType      diag.Code = "G301"
	UnknownProperty  diag.Code = "G302"
	MissingProperty  diag.Code = "G303"
	RepeatedProperty diag.Code = "G304"
	WrongValue       diag.Code = "G305"
	OutOfRange       diag.Code = "G306"
	WrongTuple       diag.Code = "G307"
	BadName          diag.Code = "G308"
	RepeatedName     diag.Code = "G309"
	UnknownName      diag.Code = "G310"
	WrongKind        diag.Code = "G311"
	HalfWin          diag.Code = "G312"
	UnknownCounter   diag.Code = "G313"
	UnknownAction    diag.Code = "G314"
	NoPlayer         diag.Code = "G315"
	SecondPlayer     diag.Code = "G316"
	NoLevel          diag.Code = "G317"
	LateDeclaration  diag.Code = "G318"
	EmptyFile        diag.Code = "G319"
	BadSprite        diag.Code = "G320"
	BadMatrix        diag.Code = "G321"
	OffTheBoard      diag.Code = "G322"
	BadWayOut        diag.Code = "G323"
	MummyOnPlayer    diag.Code = "G324"
	BadDrawnMap      diag.Code = "G325"
	CannotUse        diag.Code = "G326"
	UseCycle         diag.Code = "G327"
	LikeCycle        diag.Code = "G328"
	BadSymbol        diag.Code = "G329"
	SecondGame       diag.Code = "G330"
	BadTune          diag.Code = "G331"
	BadDrawnMaze     diag.Code = "G332"
	Contradiction    diag.Code = "G333"
)

// Warnings about a .gregor file.
const (
	UnusedSubtype    diag.Code = "G401"
	UnreachableLevel diag.Code = "G402"
	NoWayToWin       diag.Code = "G403"
	KeyNeverPlaced   diag.Code = "G404"
	BottomlessStart  diag.Code = "G405"
	OutsideLevel     diag.Code = "G406"
	NeverHolds       diag.Code = "G407"
	NarrowHole       diag.Code = "G408"
	PlaceInCells     diag.Code = "G409"
	NoEffect         diag.Code = "G420"
	NoStart          diag.Code = "G421"
)

// Warnings about a script.
const (
	NeverRead       diag.Code = "G451"
	NeverRuns       diag.Code = "G452"
	UnreachableCode diag.Code = "G453"
)

// Mistakes in the meaning of a script.
const (
	WrongType     diag.Code = "G501"
	ArgumentCount diag.Code = "G502"
	NotAssignable diag.Code = "G503"
	NotConstant   diag.Code = "G504"
	BadArithmetic diag.Code = "G505"
	Circular      diag.Code = "G506"
	Recursion     diag.Code = "G507"
	TooCostly     diag.Code = "G508"
	BadEvent      diag.Code = "G509"
	UnknownField  diag.Code = "G510"
	NoSelf        diag.Code = "G511"
)

// Mistakes in a replay, and a warning.
const (
	ReplayVersion   diag.Code = "R101"
	ReplayLine      diag.Code = "R102"
	ReplayKey       diag.Code = "R103"
	ReplayTooLong   diag.Code = "R104"
	ReplayOtherGame diag.Code = "R401"
)
