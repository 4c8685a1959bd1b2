package code

import "github.com/gregor-lang/gregor/diag"

// Reasons why a .gregor game cannot be won, and a warning.
const (
	OutOfReach   diag.Code = "S101"
	NeverFires   diag.Code = "S102"
	NothingLeads diag.Code = "S103"
	NoEscape     diag.Code = "S104"
	DeadEnd      diag.Code = "S105"
	SoftLock     diag.Code = "S201"
	FatalRespawn diag.Code = "S202"
	Unreachable  diag.Code = "S401"
)
