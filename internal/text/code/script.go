package code

import "github.com/gregor-lang/gregor/diag"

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

// Warnings about a script.
const (
	NeverRead       diag.Code = "G451"
	NeverRuns       diag.Code = "G452"
	UnreachableCode diag.Code = "G453"
)
