#include "import/perf/rl-program.h"

#include "base/rl-limits.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <gelf.h>
#include <sys/stat.h>
#include <unistd.h>

/* The code of a unit or a function, or a part of it. */
typedef struct {
    Dwarf_Addr start;
    Dwarf_Addr end;
    Dwarf_Die die;
} Range;

/* A source file as it was compiled. */
typedef struct {
    Dwarf_Die die;
    /* Of Range, in order. */
    GArray *ranges;
    /* Of Dwarf_Die, with those that exist only inlined. */
    GArray *functions;
} Unit;

struct _RlProgram {
    int file;
    Elf *elf;
    Dwarf *dwarf;
    char *build_id;
    /* Of the units, in order: clang writes no index for libdw to find them by. NULL until needed.
     */
    GArray *ranges;
    /* The Units that were needed, by the address of their entry. */
    GHashTable *units;
    GStringChunk *strings;
    GArray *frames;
};

static void free_unit(gpointer data)
{
    Unit *unit = data;
    g_array_unref(unit->ranges);
    g_array_unref(unit->functions);
    g_free(unit);
}

static char *dup_build_id(Elf *elf)
{
    const void *bytes = NULL;
    ssize_t length = dwelf_elf_gnu_build_id(elf, &bytes);
    GString *text = g_string_new(NULL);
    for (ssize_t i = 0; i < length; i++)
        g_string_append_printf(text, "%02x", ((const guint8 *)bytes)[i]);
    return g_string_free(text, length <= 0);
}

RlProgram *rl_program_open(const char *path)
{
    g_autoptr(RlProgram) self = g_new(RlProgram, 1);
    *self = (RlProgram){open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC),
                        .units = g_hash_table_new_full(NULL, NULL, NULL, free_unit),
                        .strings = g_string_chunk_new(4096),
                        .frames = g_array_new(FALSE, FALSE, sizeof(RlFrame))};
    struct stat status;
    if (self->file < 0 || fstat(self->file, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    elf_version(EV_CURRENT);
    self->elf = elf_begin(self->file, ELF_C_READ_MMAP, NULL);
    if (!self->elf || elf_kind(self->elf) != ELF_K_ELF)
        return NULL;
    self->build_id = dup_build_id(self->elf);
    self->dwarf = dwarf_begin_elf(self->elf, DWARF_C_READ, NULL);
    return g_steal_pointer(&self);
}

void rl_program_free(RlProgram *self)
{
    g_array_unref(self->frames);
    g_string_chunk_free(self->strings);
    g_hash_table_unref(self->units);
    g_clear_pointer(&self->ranges, g_array_unref);
    g_free(self->build_id);
    dwarf_end(self->dwarf);
    elf_end(self->elf);
    if (self->file >= 0)
        close(self->file);
    g_free(self);
}

const char *rl_program_get_build_id(const RlProgram *self)
{
    return self->build_id;
}

gboolean rl_program_has_lines(const RlProgram *self)
{
    Dwarf_CU *unit = NULL;
    return self->dwarf && dwarf_get_units(self->dwarf, NULL, &unit, NULL, NULL, NULL, NULL) == 0;
}

static Dwarf_Addr find_address(RlProgram *self, guint64 offset)
{
    GElf_Phdr header;
    for (int i = 0; gelf_getphdr(self->elf, i, &header); i++) {
        if (header.p_type == PT_LOAD && offset - header.p_offset < header.p_filesz)
            return offset - header.p_offset + header.p_vaddr;
    }
    return 0;
}

/* The linker moves the code that it drops to address 0. */
static void add_ranges(GArray *ranges, Dwarf_Die *die)
{
    Range range = {.die = *die};
    Dwarf_Addr base = 0;
    for (ptrdiff_t at = 0; (at = dwarf_ranges(die, at, &base, &range.start, &range.end)) > 0;) {
        if (range.start > 0 && range.end > range.start)
            g_array_append_val(ranges, range);
    }
}

static int compare_ranges(gconstpointer first, gconstpointer second)
{
    const Range *a = first;
    const Range *b = second;
    return (a->start > b->start) - (a->start < b->start);
}

static int compare_address(const void *key, const void *element)
{
    Dwarf_Addr address = *(const Dwarf_Addr *)key;
    const Range *range = element;
    return (address >= range->end) - (address < range->start);
}

static Range *find_range(const GArray *ranges, Dwarf_Addr address)
{
    return ranges->len > 0
               ? bsearch(&address, ranges->data, ranges->len, sizeof(Range), compare_address)
               : NULL;
}

static int add_function(Dwarf_Die *die, void *data)
{
    Unit *unit = data;
    add_ranges(unit->ranges, die);
    g_array_append_val(unit->functions, *die);
    return DWARF_CB_OK;
}

static Unit *find_unit(RlProgram *self, Dwarf_Addr address)
{
    if (!self->ranges) {
        self->ranges = g_array_new(FALSE, FALSE, sizeof(Range));
        Dwarf_Die die;
        for (Dwarf_CU *at = NULL;
             dwarf_get_units(self->dwarf, at, &at, NULL, NULL, &die, NULL) == 0;)
            add_ranges(self->ranges, &die);
        g_array_sort(self->ranges, compare_ranges);
    }
    const Range *range = find_range(self->ranges, address);
    Unit *unit = range ? g_hash_table_lookup(self->units, range->die.addr) : NULL;
    if (range && !unit) {
        unit = g_new(Unit, 1);
        *unit = (Unit){range->die, g_array_new(FALSE, FALSE, sizeof(Range)),
                       g_array_new(FALSE, FALSE, sizeof(Dwarf_Die))};
        dwarf_getfuncs(&unit->die, add_function, unit, 0);
        g_array_sort(unit->ranges, compare_ranges);
        g_hash_table_insert(self->units, range->die.addr, unit);
    }
    return unit;
}

static const char *get_text(Dwarf_Die *die, guint name)
{
    Dwarf_Attribute attribute;
    return dwarf_formstring(dwarf_attr_integrate(die, name, &attribute));
}

const char *rl_program_get_producer(const RlProgram *self)
{
    Dwarf_CU *unit = NULL;
    Dwarf_Die die;
    return self->dwarf && dwarf_get_units(self->dwarf, NULL, &unit, NULL, NULL, &die, NULL) == 0
               ? get_text(&die, DW_AT_producer)
               : NULL;
}

static guint get_line(Dwarf_Die *die, guint name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word line = 0;
    dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), &line);
    return (guint)MIN(line, G_MAXINT);
}

/* dwarf_decl_file() takes file 0, which is the main one in DWARF 5, for none. */
static const char *get_file(Dwarf_Die *die, guint name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word index = 0;
    Dwarf_Die unit;
    Dwarf_Files *files = NULL;
    if (dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), &index) != 0 ||
        !dwarf_cu_die(attribute.cu, &unit, NULL, NULL, NULL, NULL, NULL, NULL) ||
        dwarf_getsrcfiles(&unit, &files, NULL) != 0)
        return NULL;
    return dwarf_filesrc(files, index, NULL, NULL);
}

static const char *keep(RlProgram *self, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? g_string_chunk_insert_const(self->strings, valid) : NULL;
}

static void add_frame(RlProgram *self, Unit *unit, RlFrame frame)
{
    const char *folder = get_text(&unit->die, DW_AT_comp_dir);
    g_autofree char *path = frame.file && folder && g_path_is_absolute(folder)
                                ? g_canonicalize_filename(frame.file, folder)
                                : NULL;
    frame = (RlFrame){keep(self, path ? path : frame.file), frame.line, keep(self, frame.function)};
    g_array_prepend_val(self->frames, frame);
}

static gboolean enter_scope(Dwarf_Die *scope, Dwarf_Addr address)
{
    for (int end = dwarf_child(scope, scope); end == 0; end = dwarf_siblingof(scope, scope)) {
        int tag = dwarf_tag(scope);
        if (tag != DW_TAG_subprogram && dwarf_haspc(scope, address) == 1)
            return TRUE;
    }
    return FALSE;
}

/* Returns the innermost function. clang inlines a region's body into a wrapper, which is no call
 * of the user's. */
static const char *add_calls(RlProgram *self, Unit *unit, Dwarf_Die scope, Dwarf_Addr address)
{
    const char *function = NULL;
    for (guint depth = 1; depth < RL_MAX_INLINE_DEPTH && enter_scope(&scope, address); depth++) {
        const char *callee = dwarf_diename(&scope);
        if (dwarf_tag(&scope) != DW_TAG_inlined_subroutine || !callee ||
            strstr(callee, "omp_outlined"))
            continue;
        add_frame(self, unit,
                  (RlFrame){get_file(&scope, DW_AT_call_file), get_line(&scope, DW_AT_call_line),
                            function});
        function = callee;
    }
    return function;
}

static const char *get_symbol(Dwarf_Die *function)
{
    const char *linkage_name = get_text(function, DW_AT_linkage_name);
    return linkage_name ? linkage_name : dwarf_diename(function);
}

/* A lambda or a method of a local class starts within the function that is sought. */
static gboolean may_be_host(const char *symbol)
{
    return symbol && *symbol != '.' && !g_str_has_prefix(symbol, "_ZZ");
}

/* The last function to start before @region in its file. Instances of a template start together,
 * and then there is no telling. */
static const char *find_host(Unit *unit, Dwarf_Die *region)
{
    const char *file = get_file(region, DW_AT_decl_file);
    guint region_line = get_line(region, DW_AT_decl_line);
    const char *host = NULL;
    guint host_line = 0;
    for (guint i = 0; file && i < unit->functions->len; i++) {
        Dwarf_Die *function = &g_array_index(unit->functions, Dwarf_Die, i);
        guint line = get_line(function, DW_AT_decl_line);
        const char *symbol = get_symbol(function);
        if (line < host_line || line > region_line || !may_be_host(symbol) ||
            g_strcmp0(get_file(function, DW_AT_decl_file), file) != 0)
            continue;
        host = line > host_line || g_strcmp0(host, symbol) == 0 ? symbol : NULL;
        host_line = line;
    }
    return host;
}

RlCode rl_program_look_up(RlProgram *self, guint64 offset)
{
    RlCode code = {find_address(self, offset), .frames = g_array_set_size(self->frames, 0)};
    Unit *unit = self->dwarf ? find_unit(self, code.address) : NULL;
    Dwarf_Line *line = unit ? dwarf_getsrc_die(&unit->die, code.address) : NULL;
    int number = 0;
    if (!line || dwarf_lineno(line, &number) != 0)
        return code;
    code.producer = keep(self, get_text(&unit->die, DW_AT_producer));

    const char *function = NULL;
    Range *range = find_range(unit->ranges, code.address);
    if (range) {
        const char *symbol = get_symbol(&range->die);
        if (symbol && g_str_has_prefix(symbol, ".omp_"))
            code.host = keep(self, find_host(unit, &range->die));
        code.start = range->start;
        code.end = range->end;
        function = add_calls(self, unit, range->die, code.address);
    }
    add_frame(self, unit, (RlFrame){dwarf_linesrc(line, NULL, NULL), MAX(number, 0), function});
    return code;
}
