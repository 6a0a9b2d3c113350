-- libcombgames from LuaJIT, with no binding: the preprocessed headers go straight to the FFI.
-- Usage: luajit demo.lua INCLUDE_FOLDER [LIBRARY_FILE]
local ffi = require("ffi")

local preprocess = "cc -E -P '%s/combgames.h'"
ffi.cdef(assert(io.popen(preprocess:format(arg[1] or "/usr/local/include"))):read("*a"))
local cbg = ffi.load(arg[2] or "libcombgames.so.1")

local made = ffi.new("cbg_context *[1]")
assert(cbg.cbg_context_new(made) == cbg.CBG_OK, "out of memory")
local context = ffi.gc(made[0], cbg.cbg_context_free)

local function call(name, ...)
    if cbg[name](context, ...) ~= cbg.CBG_OK then
        error(ffi.string(cbg.cbg_context_error(context)), 2)
    end
end

local graph, bounds = ffi.new("cbg_graph *[1]"), ffi.new("cbg_bounds")
call("cbg_graph_new_named", "petersen", #"petersen", graph)
call("cbg_pursuit_cop_number", graph[0], nil, bounds)
cbg.cbg_graph_free(graph[0])
print("Cops for the Petersen graph:", tonumber(bounds.lower))

local heaps = ffi.new("uint64_t[3]", 3, 4, 5)
print("Grundy value of Nim 3, 4, 5:", tonumber(cbg.cbg_impartial_nim_sum(heaps, 3)))

call("cbg_awale_solve", ffi.new("cbg_awale_board", 6, { 4, 4, 4, 4, 4, 4 }), nil, bounds, nil)
print("Moves to empty the awalé row:", tonumber(bounds.lower))

local position, count = ffi.new("cbg_gyges_position"), ffi.new("size_t[1]")
call("cbg_gyges_position_parse", "start", #"start", position)
call("cbg_gyges_moves", position, nil, 0, count)
print("Opening moves in Gygès:", tonumber(count[0]))
