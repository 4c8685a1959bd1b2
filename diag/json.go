package diag

// A Record is a diagnostic for other programs to read, ready for encoding/json.
type Record struct {
	File string `json:"file"`
	Range
	Severity string `json:"severity"`
	Code     Code   `json:"code"`
	// Message ends with the help, since many programs show nothing else.
	Message string `json:"message"`

	Label   string      `json:"label,omitempty"`
	Related []RangeText `json:"related,omitempty"`
	Notes   []string    `json:"notes,omitempty"`
	Fix     []RangeText `json:"fix,omitempty"`
}

// A Range is a span in lines and columns. Its end is just past the last
// character.
type Range struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

// A RangeText is a Label or an Edit in lines and columns.
type RangeText struct {
	Range
	Text string `json:"text"`
}

// Records returns the diagnostics that a list shows.
func Records(source *Source, list *List) []Record {
	shown, _ := list.Shown()
	records := make([]Record, len(shown))
	for i, d := range shown {
		file := list.SourceOf(d.Span, source)
		d = list.inOneFile(d, source)
		record := Record{
			File: file.Name, Range: file.rangeOf(d.Span),
			Severity: d.Severity.String(), Code: d.Code, Message: d.Message,
			Label: d.Label, Notes: d.Notes,
		}
		if d.Help != "" {
			record.Message += "; " + d.Help
		}
		for _, label := range d.Related {
			record.Related = append(record.Related, RangeText{file.rangeOf(label.Span), label.Text})
		}
		for _, edit := range d.Fix {
			record.Fix = append(record.Fix, RangeText{file.rangeOf(edit.Span), edit.Text})
		}
		records[i] = record
	}
	return records
}

func (s *Source) rangeOf(span Span) Range {
	start, end := s.Position(span.Start), s.Position(span.End)
	return Range{start.Line, start.Column, end.Line, end.Column}
}
