package code

import "github.com/gregor-lang/gregor/diag"

// Mistakes in a .wdl file.
const (
	NotYAML          diag.Code = "W101"
	TabIndent        diag.Code = "W102"
	BadIndent        diag.Code = "W103"
	CurlyQuotes      diag.Code = "W104"
	NotJSON          diag.Code = "W105"
	TooIntricate     diag.Code = "W106"
	WrongShape       diag.Code = "W107"
	MissingPart      diag.Code = "W108"
	UnknownRoom      diag.Code = "W109"
	RepeatedRoom     diag.Code = "W110"
	UnknownDirection diag.Code = "W111"
	TextTooLong      diag.Code = "W112"
)

// Warnings about a .wdl file.
const (
	LetterCase      diag.Code = "W401"
	SectionOrder    diag.Code = "W402"
	MissingDetail   diag.Code = "W403"
	StackedItem     diag.Code = "W404"
	UnknownVerb     diag.Code = "W405"
	UnknownKey      diag.Code = "W406"
	UnreachableRoom diag.Code = "W407"
	SkippedPart     diag.Code = "W408"
	GivenTwice      diag.Code = "W409"
	UnknownItem     diag.Code = "W410"
	NeverMet        diag.Code = "W411"
	StartIsEnd      diag.Code = "W412"
)

// What solving an adventure finds: an error, and a warning.
const (
	EndBlocked   diag.Code = "W201"
	Trap         diag.Code = "W202"
	NeverReached diag.Code = "W413"
)
