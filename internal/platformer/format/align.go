package format

import "strings"

// A tabStop is a place in the text where padding may go.
type tabStop struct {
	offset, line, column int
}

// align pads each run of stops on consecutive lines out to the furthest of them.
func align(text string, stops []tabStop) string {
	if len(stops) == 0 {
		return text
	}
	var aligned strings.Builder
	aligned.Grow(len(text))
	copied := 0
	for len(stops) > 0 {
		run, furthest := 0, 0
		for run < len(stops) && stops[run].line == stops[0].line+run {
			furthest = max(furthest, stops[run].column)
			run++
		}
		for _, stop := range stops[:run] {
			aligned.WriteString(text[copied:stop.offset])
			aligned.WriteString(strings.Repeat(" ", furthest-stop.column))
			copied = stop.offset
		}
		stops = stops[run:]
	}
	aligned.WriteString(text[copied:])
	return aligned.String()
}
