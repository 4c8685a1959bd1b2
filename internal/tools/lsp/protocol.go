package lsp

import "github.com/gregor-lang/gregor/internal/tools/lsp/assist"

// The parts of version 3.17 of the protocol that this server uses.

// A position counts from 0, and its character in UTF-16 code units.
type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string    `json:"uri"`
	Range textRange `json:"range"`
}

type textEdit struct {
	Range   textRange `json:"range"`
	NewText string    `json:"newText"`
}

type workspaceEdit struct {
	Changes map[string][]textEdit `json:"changes"`
}

type markup struct {
	Kind  string `json:"kind"`
	Value string `json:"value"`
}

// params has the fields of every message about a document. Each uses a few.
type params struct {
	TextDocument struct {
		URI        string `json:"uri"`
		LanguageID string `json:"languageId"`
		Version    int    `json:"version"`
		Text       string `json:"text"`
	} `json:"textDocument"`
	ContentChanges []struct {
		Range *textRange `json:"range"`
		Text  string     `json:"text"`
	} `json:"contentChanges"`
	Position position  `json:"position"`
	Range    textRange `json:"range"`
	NewName  string    `json:"newName"`
	Color    colour    `json:"color"`
	Context  struct {
		IncludeDeclaration bool     `json:"includeDeclaration"`
		Only               []string `json:"only"`
	} `json:"context"`
}

type publishedDiagnostics struct {
	URI         string       `json:"uri"`
	Version     *int         `json:"version,omitempty"`
	Diagnostics []diagnostic `json:"diagnostics"`
}

type diagnostic struct {
	Range    textRange `json:"range"`
	Severity int       `json:"severity"`
	Code     string    `json:"code,omitempty"`
	Source   string    `json:"source"`
	Message  string    `json:"message"`
	Related  []related `json:"relatedInformation,omitempty"`
}

const errorSeverity, warningSeverity, informationSeverity = 1, 2, 3

type related struct {
	Location location `json:"location"`
	Message  string   `json:"message"`
}

type codeAction struct {
	Title       string        `json:"title"`
	Kind        string        `json:"kind"`
	Diagnostics []diagnostic  `json:"diagnostics,omitempty"`
	IsPreferred bool          `json:"isPreferred,omitempty"`
	Edit        workspaceEdit `json:"edit"`
}

const quickFix, fixAll = "quickfix", "source.fixAll"

// A command is a fix for a client that takes no codeAction. It sends the
// command back, and is then asked to make the edit.
type command struct {
	Title     string          `json:"title"`
	Command   string          `json:"command"`
	Arguments []workspaceEdit `json:"arguments"`
}

const applyFix = "gregor.applyFix"

type completionItem struct {
	Label         string   `json:"label"`
	Kind          int      `json:"kind"`
	Detail        string   `json:"detail,omitempty"`
	Documentation any      `json:"documentation,omitempty"` // a string, or markup
	SortText      string   `json:"sortText"`
	TextEdit      textEdit `json:"textEdit"`
}

type hover struct {
	Contents markup    `json:"contents"`
	Range    textRange `json:"range"`
}

type highlight struct {
	Range textRange `json:"range"`
}

type documentSymbol struct {
	Name           string           `json:"name"`
	Detail         string           `json:"detail"`
	Kind           int              `json:"kind"`
	Range          textRange        `json:"range"`
	SelectionRange textRange        `json:"selectionRange"`
	Children       []documentSymbol `json:"children,omitempty"`
}

// A symbolInformation is a documentSymbol for a client that takes no tree.
type symbolInformation struct {
	Name      string   `json:"name"`
	Kind      int      `json:"kind"`
	Location  location `json:"location"`
	Container string   `json:"containerName,omitempty"`
}

const declarationModifier = "declaration"

type semanticTokens struct {
	Data []int `json:"data"`
}

type colour struct {
	Red   float64 `json:"red"`
	Green float64 `json:"green"`
	Blue  float64 `json:"blue"`
	Alpha float64 `json:"alpha"`
}

type colourInformation struct {
	Range textRange `json:"range"`
	Color colour    `json:"color"`
}

type colourPresentation struct {
	Label string `json:"label"`
}

type inlayHint struct {
	Position     position `json:"position"`
	Label        string   `json:"label"`
	Kind         int      `json:"kind"`
	PaddingRight bool     `json:"paddingRight"`
}

const parameterHint = 2

// The protocol's names and numbers for each class of text.
var (
	tokenTypes = []string{
		assist.Keyword: "keyword", assist.Property: "property", assist.Constant: "enumMember", assist.Colour: "macro",
		assist.Room: "namespace", assist.Subtype: "type", assist.Instance: "variable",
		assist.Number: "number", assist.String: "string", assist.Operator: "operator", assist.Comment: "comment",
		assist.Variable: "variable", assist.Function: "function",
	}
	completionKinds = map[assist.Class]int{
		assist.Keyword: 14, assist.Property: 10, assist.Constant: 20, assist.Colour: 16,
		assist.Room: 9, assist.Subtype: 7, assist.Instance: 6, assist.Variable: 6, assist.Function: 3,
	}
	symbolKinds = map[assist.Class]int{assist.Room: 3, assist.Subtype: 5, assist.Instance: 19, assist.Variable: 13, assist.Function: 12}
)

// The kinds for a client that lacks the right one.
const valueCompletion, variableSymbol = 12, 13

// An object is JSON that is only ever sent, and only once.
type object = map[string]any
