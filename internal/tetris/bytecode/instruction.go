package bytecode

// An Instruction is an operation and its one operand, which many ignore.
type Instruction struct {
	Op      Op
	Operand int32
}

// An Op is an operation.
type Op uint8

// The operations. A picture shows the top of the stack before and after.
const (
	Constant    Op = iota //     → v      the operand indexes Constants
	LoadLocal             //     → v      or the engine's variable, if the local is unset
	StoreLocal            //   v →        the operand indexes the function's Locals
	LoadEngine            //     → v      the operand is a name
	StoreEngine           //   v →
	Override              //   v →        a StoreEngine that waits for the game to start

	Pop  //   v →
	Tuck // a b → b a b
	Nip  // a b → b

	Add // a b → a+b
	Subtract
	Multiply
	Divide
	Modulo
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	Equal
	NotEqual
	Negate // a → -a
	Not

	Jump        //     →        the operand is an address
	JumpIfFalse //   v →
	And         //   v → v      jumps if v is false, or else pops it
	Or          //   v → v      jumps if v is true, or else pops it
	Call        // ... → v      the operand indexes Calls
	Return      //   v →
)

var ops = [...]struct {
	name   string
	growth int // of the stack, if it does not jump, and besides a call's arguments
	help   string
}{
	Constant:       {"constant", 1, "push a constant"},
	LoadLocal:      {"load-local", 1, "push a local or, if it is unset, the engine variable of that name"},
	StoreLocal:     {"store-local", -1, "pop into a local"},
	LoadEngine:     {"load-engine", 1, "push an engine variable"},
	StoreEngine:    {"store-engine", -1, "pop into an engine variable"},
	Override:       {"override", -1, "pop a value that an engine variable gets when the game starts"},
	Pop:            {"pop", -1, "drop the top value"},
	Tuck:           {"tuck", 1, "copy the top value to below the second"},
	Nip:            {"nip", -1, "drop the second value"},
	Add:            {"add", -1, "pop b and a, and push a + b"},
	Subtract:       {"subtract", -1, "pop b and a, and push a - b"},
	Multiply:       {"multiply", -1, "pop b and a, and push a * b"},
	Divide:         {"divide", -1, "pop b and a, and push a / b"},
	Modulo:         {"modulo", -1, "pop b and a, and push a % b"},
	Less:           {"less", -1, "pop b and a, and push a < b"},
	LessOrEqual:    {"less-or-equal", -1, "pop b and a, and push a <= b"},
	Greater:        {"greater", -1, "pop b and a, and push a > b"},
	GreaterOrEqual: {"greater-or-equal", -1, "pop b and a, and push a >= b"},
	Equal:          {"equal", -1, "pop b and a, and push a == b"},
	NotEqual:       {"not-equal", -1, "pop b and a, and push a != b"},
	Negate:         {"negate", 0, "change the sign of the top value"},
	Not:            {"not", 0, "replace the top value with the opposite truth value"},
	Jump:           {"jump", 0, "go to an address"},
	JumpIfFalse:    {"jump-if-false", -1, "pop, and go to an address if the value is false"},
	And:            {"and", -1, "go to an address if the top value is false, or else pop it"},
	Or:             {"or", -1, "go to an address if the top value is true, or else pop it"},
	Call:           {"call", 1, "pop the arguments, call a function, and push its result"},
	Return:         {"return", -1, "pop the result, and go back to the caller"},
}

// String returns the operation's name in a listing.
func (op Op) String() string { return ops[op].name }

// Help says in a few words what the operation does.
func (op Op) Help() string { return ops[op].help }
