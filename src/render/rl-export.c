#include "render/rl-export.h"

#include "base/rl-replace-file.h"

#define LONGEST_STEM 120

RlPage rl_export_get_page(const RlExportOptions *options, RlTypesetter *typesetter)
{
    return (RlPage){options->width, options->height, rl_theme_get(options->dark), typesetter};
}

GBytes *rl_export_encode(RlChartSubject *subject, const RlExportOptions *options, GError **error)
{
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    RlPage page = rl_export_get_page(options, typesetter);
    g_autoptr(RlScene) scene = rl_chart_layout(subject, &page, error);
    return scene ? options->format->encode_scene(scene, typesetter, options, error) : NULL;
}

gboolean rl_export_chart(RlChartSubject *subject, const RlExportOptions *options, const char *path,
                         GError **error)
{
    g_autoptr(GBytes) bytes = rl_export_encode(subject, options, error);
    return bytes && rl_export_write(path, bytes, error);
}

gboolean rl_export_write(const char *path, GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return rl_replace_file(path, data, size, error);
}

char *rl_export_suggest_name(const char *name, const char *kind, const char *extension)
{
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = name; *at && stem->len < LONGEST_STEM; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isalnum(c) || c == '_' || c == '+' || (c == '.' && stem->len > 0))
            g_string_append_unichar(stem, c);
        else if (stem->len > 0 && !g_str_has_suffix(stem->str, "-"))
            g_string_append_c(stem, '-');
    }
    if (stem->len > 0 && !g_str_has_suffix(stem->str, "-"))
        g_string_append_c(stem, '-');
    return g_strconcat(stem->str, kind, ".", extension, NULL);
}
