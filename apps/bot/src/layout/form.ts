import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';

export type Form = APIModalInteractionResponseCallbackData;

const FIELD = 'answer';

/** A form with one short question. */
export function form(id: string, title: string, label: string, placeholder: string): Form {
  const component = {
    type: ComponentType.TextInput,
    custom_id: FIELD,
    style: TextInputStyle.Short,
    placeholder,
    max_length: 60,
  } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, component }] };
}

export function answerIn(submission: ModalSubmitInteraction): string {
  return submission.fields.getTextInputValue(FIELD);
}
