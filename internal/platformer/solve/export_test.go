package solve

// For the tests that import packages which import this one.
var (
	Solved          = solved
	MeasureVerdicts = benchmarkVerdicts
)
