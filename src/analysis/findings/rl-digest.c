#include "analysis/findings/rl-digest.h"

#include <glib/gi18n.h>
#include <math.h>

/* Weights differ by less than this with the order of the input. */
#define RESOLUTION 1e-9

typedef struct {
    double weight;
    char *figure;
    char *text;
} Offer;

struct _RlDigest {
    Offer best[RL_N_TOPICS];
    GArray *advice;
};

static void offer_clear(gpointer data)
{
    Offer *offer = data;
    g_free(offer->figure);
    g_free(offer->text);
}

RlDigest *rl_digest_new(void)
{
    RlDigest *self = g_new0(RlDigest, 1);
    self->advice = g_array_new(FALSE, FALSE, sizeof(Offer));
    g_array_set_clear_func(self->advice, offer_clear);
    return self;
}

void rl_digest_free(RlDigest *self)
{
    for (RlTopic topic = 0; topic < RL_N_TOPICS; topic++)
        offer_clear(&self->best[topic]);
    g_array_unref(self->advice);
    g_free(self);
}

static int compare_offers(gconstpointer first, gconstpointer second)
{
    const Offer *a = first;
    const Offer *b = second;
    if (fabs(a->weight - b->weight) > RESOLUTION)
        return a->weight > b->weight ? -1 : 1;
    return strcmp(a->text, b->text);
}

void rl_digest_offer(RlDigest *self, RlTopic topic, double weight, const char *figure, char *text)
{
    Offer offer = {weight, g_strdup(figure), text};
    Offer *best = &self->best[topic];
    if (best->text && compare_offers(&offer, best) >= 0) {
        offer_clear(&offer);
        return;
    }
    offer_clear(best);
    *best = offer;
}

void rl_digest_advise(RlDigest *self, double weight, char *text)
{
    Offer offer = {weight, NULL, text};
    g_array_append_val(self->advice, offer);
}

GArray *rl_digest_list_takeaways(const RlDigest *self)
{
    const char *const headings[RL_N_TOPICS] = {
        C_("takeaway", "Gap"), C_("takeaway", "Where"),        C_("takeaway", "Why"),
        C_("takeaway", "But"), C_("takeaway", "What is left"), C_("takeaway", "Caution")};
    GArray *takeaways = rl_takeaways_new();
    guint room = RL_MOST_TAKEAWAYS - (self->best[RL_TOPIC_CAUTION].text != NULL);
    for (RlTopic topic = 0; topic < RL_N_TOPICS; topic++) {
        const Offer *best = &self->best[topic];
        gboolean is_caution = topic == RL_TOPIC_CAUTION;
        if (best->text && (is_caution || takeaways->len < room))
            rl_takeaways_add(takeaways, &(RlTakeaway){(char *)headings[topic], best->figure,
                                                      best->text, is_caution});
    }
    return takeaways;
}

GStrv rl_digest_list_advice(RlDigest *self)
{
    g_array_sort(self->advice, compare_offers);
    GStrv texts = g_new0(char *, self->advice->len + 1);
    for (guint i = 0, n_kept = 0; i < self->advice->len; i++) {
        const char *text = g_array_index(self->advice, Offer, i).text;
        if (!g_strv_contains((const char *const *)texts, text))
            texts[n_kept++] = g_strdup(text);
    }
    return texts;
}
